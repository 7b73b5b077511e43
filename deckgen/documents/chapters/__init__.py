"""The pages of the rules booklet, and the figures on them."""
