"""Files of the PbtA system for Foundry VTT: sheet configs, items and actors."""
