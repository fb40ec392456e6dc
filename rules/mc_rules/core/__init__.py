"""What every rule is built from: entities, the state, the step, and the pack format."""
