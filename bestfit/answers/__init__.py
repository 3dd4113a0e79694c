"""Each lesson's exercises, mistakes and questions, and the practice problems made from them."""
