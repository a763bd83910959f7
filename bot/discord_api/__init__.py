"""How to send things to Discord, and what its errors mean. It decides nothing about what is sent."""
