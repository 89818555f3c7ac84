# Each verb is a line or two; the work is in build.sh and tools/.
.PHONY: build dev new size squeeze check images test lint help zip
SHELL := bash

# Settings reach the tools as plain text in the environment, so nothing in them is ever run.
SETTINGS := GAME LIMIT OUT NAME ZIP PLAY PORT HOST
$(foreach setting,$(SETTINGS),$(eval override $(setting) := $$(value $(setting))))
export $(SETTINGS)
MAKEOVERRIDES :=
TOOLS := set -e; . tools/toolchain.sh; game=$$(choose_game); limit=$$(choose_limit); set_up_node;

build: ## Build dist/<game>.zip. GAME=name picks the game, LIMIT=bytes the limit
	@bash ./build.sh

dev: ## Serve the game, and reload it at each save. PORT=8013, HOST=0.0.0.0 for a phone
	@$(TOOLS) set_up_rust; GAME=$$game exec node tools/dev.mjs "$$target_dir/dev/$$game"

new: ## Start a game of your own from the starter. NAME=my-game
	@$(TOOLS) node tools/new.mjs "$$NAME"

size: zip ## Show where the bytes went
	@$(TOOLS) bash tools/twin.sh; node tools/size.mjs "$$target_dir/games/$$game" "$$limit"

squeeze: zip ## Search slowly for the last bytes, and save what was found
	@$(TOOLS) node tools/squeeze.mjs "$$target_dir/games/$$game"
	@bash ./build.sh

check: $(if $(ZIP),,zip) ## Hold the game's zip, or ZIP=path, to the js13kGames rules
	@$(TOOLS) node tools/check.mjs "$${ZIP:-$$out/$$game.zip}" "$$limit"

images: zip ## Take the jam's thumbnail and cover. PLAY="click 50 20, wait 2" sets the scene
	@$(TOOLS) node tools/images.mjs "$$out/$$game"

test: ## Run the native tests, and play the real zips in Chromium and Firefox
	@bash tools/test.sh

lint: ## Check the layout and types of all the source
	@bash tools/lint.sh

# demos
.PHONY: remove-demos soak prices bench bench-engine

remove-demos: ## Take out the demo games, and all that only the template needs
	@$(TOOLS) node tools/remove-demos.mjs

soak: ## Play ten times as many seeded games of pinball and pool as make test does
	@SOAK=10 cargo test --test games -- --nocapture

prices: ## Measure what each feature weighs, and write it into docs/bytes.md
	@$(TOOLS) node tests/template/prices.mjs

bench: ## Compare the physics with other engines, and time the games' frames
	@bash tools/bench/bench.sh

bench-engine: ## Build the physics alone, for the benchmark
	@bash tools/bench/build-engine.sh

# /demos
help: ## List these verbs
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

zip:
	@bash ./build.sh --any-size
