"""Pictures of what the parser does. Only the stepper and the explorers need a kernel."""
