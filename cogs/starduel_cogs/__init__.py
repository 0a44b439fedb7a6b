"""Everything that speaks Discord, a package to a feature. `features` lists them."""
