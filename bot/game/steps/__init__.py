"""How a club changes. `reducer.apply` is the one way in."""
