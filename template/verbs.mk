# The verbs that only the template has. The Makefile includes this file for as long as it exists.
.PHONY: remove-demos examples soak prices bench bench-engine ci-template

MORE_TESTS := template/tests/games.mjs $(wildcard template/tests/packer/*.test.mjs template/tests/tools/*.test.mjs)
# One of the fixtures calls on the window.
CLIPPY_FLAGS := --features web-sys/Window

ci: ci-template
ci-template:
	@bash template/ci.sh

remove-demos: ## Take out the demo games, and all that only the template needs
	@$(TOOLS) node template/remove-demos.mjs

examples: ## Build the games in template/examples/ into dist/
	@$(TOOLS) node template/examples.mjs

soak: ## Play ten times as many seeded games of pinball and pool as make test does
	@SOAK=10 cargo test --test demos -- --nocapture

prices: ## Measure what each feature weighs, and write it into docs/bytes.md
	@$(TOOLS) node template/prices.mjs

bench: ## Compare the physics with other engines, and time the games' frames
	@bash template/bench/bench.sh

bench-engine: ## Build the physics alone, for the benchmark
	@bash template/bench/build-engine.sh
