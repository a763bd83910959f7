"""How games went when people played them, beside the computers' figures."""
