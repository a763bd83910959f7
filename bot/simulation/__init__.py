"""Runs many games between computer players, and sums them up."""
