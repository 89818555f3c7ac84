# Each verb is a line or two; the work is in build.sh and tools/.
.PHONY: build dev new size squeeze check images test lint ci help zip current-zip
SHELL := bash

# Settings reach the tools as plain text in the environment, so nothing in them is ever run.
SETTINGS := GAME LIMIT PACK OUT NAME ZIP PLAY PATIENCE PORT HOST CHROMIUM FIREFOX
$(foreach setting,$(SETTINGS),$(eval override $(setting) := $$(value $(setting))))
export $(SETTINGS)
MAKEOVERRIDES :=
TOOLS := set -e; . tools/lib/toolchain.sh; game=$$(choose_game); limit=$$(choose_limit); set_up_node;
REFRESH := $(TOOLS) node tools/build/refresh.mjs "$$target_dir/games/$$game" "$$out/$$game.zip"

build: ## Build dist/<game>.zip. GAME=name picks the game, LIMIT=bytes the limit, PACK=smallest the fewest bytes
	@bash ./build.sh

dev: ## Serve the game, and reload it at each save. PORT=8013, HOST=0.0.0.0 for a phone
	@$(TOOLS) set_up_rust; exec node tools/dev/dev.mjs "$$target_dir" "$$limit"

new: ## Start a game of your own from the starter. NAME=my-game
	@$(TOOLS) node tools/new.mjs "$$NAME"

size: current-zip ## Show where the bytes went
	@$(TOOLS) bash tools/size/twin.sh; node tools/size/size.mjs "$$target_dir/games/$$game" "$$limit"

squeeze: current-zip ## Search slowly for the last bytes, and save what was found
	@$(TOOLS) node tools/build/squeeze.mjs "$$target_dir/games/$$game"
	@$(REFRESH)

check: $(if $(ZIP),,current-zip) ## Hold the game's zip, or ZIP=path, to the js13kGames rules
	@$(TOOLS) node tools/check/check.mjs "$${ZIP:-$$out/$$game.zip}" "$$limit" $(if $(ZIP),,"$$target_dir/games/$$game")

images: current-zip ## Take the jam's thumbnail and cover. PLAY="click 50 20, wait 2" sets the scene
	@$(TOOLS) node tools/check/images.mjs "$$out/$$game" "$$target_dir/games/$$game"

test: ## Run the native tests, and play the real zips in Chromium and Firefox
	@bash tools/test.sh $(MORE_TESTS)

lint: ## Check the layout and types of all the source
	@bash tools/lint.sh $(CLIPPY_FLAGS)

ci: build lint test ## Run all that a push must pass

help: ## List these verbs
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

zip:
	@bash ./build.sh --any-size

current-zip:
	@$(REFRESH)

# A folder may bring verbs of its own.
-include */verbs.mk
