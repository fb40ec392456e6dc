"""The menus, forms and questions that open over a screen."""
