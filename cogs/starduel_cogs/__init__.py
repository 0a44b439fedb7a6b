"""Everything that speaks Discord: commands, controls, cards and the courier."""
