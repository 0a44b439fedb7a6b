"""What every feature is built from: cards, controls, answers and options. It knows none of them."""
