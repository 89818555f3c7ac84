# Each verb is a line or two; the work is in build.sh and tools/.
.PHONY: build help

build: ## Build dist/<game>.zip. GAME=name picks the game, LIMIT=bytes the limit
	@bash ./build.sh

help: ## List these verbs
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
