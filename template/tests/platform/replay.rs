//! A game that reads all that there is to read, and boils it down to one number. `../tools/dev.test.mjs` plays it in
//! `make dev`, and checks that each replay, native or not, comes to the same.

use bonk13::prelude::*;

pub struct Reader {
    world: World<8>,
    crate_id: BodyId,
    steps: u32,
    jumps: u32,
    cancels: u32,
    hash: u32,
}

/// The world lies this far from the game's area, and a camera brings it back.
const AWAY: Vec2 = vec2(50.0, 20.0);

impl Game for Reader {
    const TITLE: &str = "Reader";
    const STORAGE_PREFIX: &str = "reader.";
    const BACKGROUND: Color = Color::BLACK;
    const SIZE: Vec2 = vec2(8.0, 6.0);

    fn new() -> Self {
        let mut world = World::new(vec2(0.0, 10.0));
        let floor = world.add(Body::fixed(Shape::rect(vec2(8.0, 1.0))).at(AWAY + vec2(4.0, 5.5))).unwrap();
        world.add(Body::sensor(Shape::rect(vec2(1.0, 1.0))).at(AWAY + vec2(1.0, 4.0))).unwrap();
        let crate_id = world.add(Body::dynamic(Shape::rect(vec2(2.0, 1.0))).at(AWAY + vec2(4.0, 4.5))).unwrap();
        world.add_rope_joint(floor, AWAY + vec2(7.0, 4.5), crate_id, AWAY + vec2(4.0, 4.5), 9.0).unwrap();
        log!("gravity is {:.1}", world.settings.gravity.y);
        Self { world, crate_id, steps: 0, jumps: 0, cancels: 0, hash: random_seed() }
    }

    fn update(&mut self, input: &Input) {
        self.steps += 1;
        let jump = input.key(Key::SPACE) | input.pad(Pad::A) | input.right_button();
        for button in input.pointers().map(|pointer| pointer.button).chain([jump]) {
            self.mix([button.held(), button.pressed(), button.released()].map(f32::from));
            self.cancels += u32::from(button.cancelled());
            if button.pressed() {
                self.jump();
            }
        }
        self.world.step();
        let places = [input.pointer().position, input.stick(Stick::Left), self.world[self.crate_id].position];
        self.mix(places.into_iter().chain([window_size()]).flat_map(|place| [place.x, place.y]));
        self.mix([input.lost_focus().into(), input.device() as u8, prefers_reduced_motion().into()].map(f32::from));
        self.mix(load_text("name").unwrap_or_default().bytes().map(f32::from));
        assert!(!input.key(Key::ENTER).held(), "<b>{} lives</b>{}", 0, "\nand so on".repeat(200));
    }

    fn draw(&self, canvas: &Canvas) {
        canvas.rect(vec2(4.0, 2.0), vec2(1.0, 1.0), Color(self.hash >> 8));
        canvas.transformed(-AWAY, 0.0, 1.0, || {
            // As a sprite would be, with no `canvas.body` to tell of the camera.
            let position = self.world[self.crate_id].position;
            canvas.transformed(position, 0.0, 0.5, || canvas.circle(Vec2::ZERO, 0.2, Color::WHITE));
        });
        for number in [self.steps, self.jumps, self.cancels, self.hash] {
            canvas.text(number, vec2(7.0, 1.0), 0.1, Color::WHITE);
        }
        canvas.overlay(&self.world);
    }
}

impl Reader {
    fn jump(&mut self) {
        self.jumps += 1;
        let total = load("jumps").unwrap_or(0.0) as u32 + 1;
        save("jumps", total);
        self.mix([total, random_seed(), random_seed()].map(|number| number as f32));
        self.world[self.crate_id].velocity.y = -3.0;
        Sound::new(Wave::Sine, 0.1).play();
        log!("jump {}", self.jumps);
    }

    fn mix(&mut self, numbers: impl IntoIterator<Item = f32>) {
        self.hash = numbers.into_iter().fold(self.hash, |hash, number| hash.wrapping_mul(31) ^ number.to_bits());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As `make dev` saved it in format 1. Plays are committed, so it must open in every later release.
    const SAMPLE: &str = "template/tests/platform/reader.play";

    fn replay_text(name: &str, text: impl AsRef<[u8]>) -> Result<u32, String> {
        let path = format!("{}/{name}.play", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, text).unwrap();
        std::panic::catch_unwind(|| Player::<Reader>::replay(&path).game.hash)
            .map_err(|panic| *panic.downcast().unwrap())
    }

    #[test]
    fn a_play_sets_the_inputs_window_and_storage_and_the_player_plays_on() {
        let mut jump_steps = Vec::new();
        let mut player = Player::<Reader>::replay_watching(SAMPLE, |player| {
            jump_steps.resize(player.game.jumps as usize, player.game.steps);
        });
        assert_eq!((player.game.steps, jump_steps), (30, vec![5, 12, 28]));
        assert_eq!((player.stored("jumps"), player.draw().scale), (Some(44.0), 100.0));
        assert_eq!(player.stored_text("name"), Some("Zoë \"100%\"\n"));

        player.wait(1.0);
        assert_eq!(player.game.jumps, 3, "Space is still held, and not pressed anew");
        player.key(Key::SPACE, false);
        player.step();
        player.tap_key(Key::SPACE);
        assert_eq!(player.game.jumps, 4);
    }

    #[test]
    fn a_play_opens_as_editors_and_git_leave_it_and_any_damage_is_named() {
        let text = std::fs::read_to_string(SAMPLE).unwrap();
        let windows = format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"));
        assert_eq!(replay_text("windows", windows), Ok(Player::<Reader>::replay(SAMPLE).game.hash));

        for (damaged, cause) in [
            (text[..text.len() / 2].to_string(), "is damaged"),
            (text.replace("\n5 ", "\n6 "), "is damaged"),
            (text.replace("\n12 ", "\n=======\n12 "), "is damaged"),
            (text.replace("play 1", "play 2"), "has format 2"),
            (String::new(), "does not begin with"),
        ] {
            let error = replay_text("damaged", damaged).unwrap_err();
            assert!(error.contains(&format!("damaged.play {cause}")) && error.contains("make dev"), "{error}");
        }
    }

    #[test]
    #[should_panic = "no/such.play cannot be read"]
    fn a_missing_play_is_named() {
        Player::<Reader>::replay("no/such.play");
    }

    #[test]
    #[ignore = "dev.test.mjs runs it, on a play that it has just saved"]
    fn a_new_play_ends_as_it_did_in_the_browser() {
        let Reader { steps, hash, .. } = Player::<Reader>::replay(std::env::var("PLAY").unwrap()).game;
        assert_eq!(format!("{steps} {hash}"), std::env::var("ENDING").unwrap());
    }
}
