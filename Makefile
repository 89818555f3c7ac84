# Each verb is a line or two; the work is in build.sh and tools/.
# Settings reach the tools through the environment, so that no shell reads them as commands.
.PHONY: build test help

build: ## Build dist/<game>.zip. GAME=name picks the game, LIMIT=bytes the limit
	@bash ./build.sh

test: ## Run the native tests, and play the real zips in Chromium and Firefox
	@bash tools/test.sh

help: ## List these verbs
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
