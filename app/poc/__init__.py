"""The pure rules: state and a command go in, changes and facts come out."""
