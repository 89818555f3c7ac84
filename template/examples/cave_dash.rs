//! Cave Dash, a platformer: three caves of coins, crates, ropes, lifts and turrets. `make examples` builds it.

use crate::prelude::*;

// # rock, - one-way, P start, o coin, C crate, S see-saw, R rope, M and V moving platforms,
// E turret, ^ spikes, X exit.
const LEVELS: [&str; 3] = [
    "\
################################################################
#        ####              ######                 ####         #
#                            ##                                #
#                                                              #
#                                                              #
#               o o                                            #
#              -----                               o           #
#                            o o o                ---       X  #
#          ----            #######                       #######
#                          #######           o o       E #######
#  P   o o          C      #######    M            #############
##################################           ###################
##################################^^^^^^^^^^^###################
################################################################",
    "\
################################################################
#      ###              R            ###              ##       #
#                                                              #
#                                                 o o o        #
#                                                ------        #
#                                                           X  #
#                                            V           #######
#                       o                                #######
#  P     o o                    o o                      #######
####################        #######    C             E   #######
####################        #######   S     ####################
####################        ####################################
####################^^^^^^^^####################################
################################################################",
    "\
########################################################################
#     ##            R        R         #####              ###          #
#                                                                      #
#                                                    o o o             #
#                                                   -------            #
#                                          E                       E X #
#                   o        o            ###   V              #########
#                                                              #########
#  P    o  C                         o                         #########
################                 #######              C C      #########
################                 #######   M         ###################
################                 #######             ###################
################^^^^^^^^^^^^^^^^^#######^^^^^^^^^^^^^###################
########################################################################",
];

const HERO: [[&str; 8]; 3] = [
    ["..0000..", ".000003.", "..1121..", "..1111..", ".444444.", ".144441.", "..4..4..", "..2..2.."],
    ["..0000..", ".000003.", "..1121..", "..1111..", ".444441.", "1.4444..", ".4....4.", "2......2"],
    ["..0000..", ".000003.", "..1121..", "..1111..", "..4444..", "..4144..", "...44...", "...22..."],
];
const PALETTE: [Color; 5] = [Color(0xffc933), Color(0xf2b88c), Color(0x30201a), Color::WHITE, Color(0x3b82d6)];

const ROCK: u32 = 0x4a4063;
const ONE_WAY: u32 = 0x9c7a4f;
const CRATE: u32 = 0xc4843c;
const PLANK: u32 = 0xb0906a;
const ROPE: u32 = 0xd9c49a;
const FERRY: u32 = 0x4ecdc4;
const LIFT: u32 = 0x4ecdd4;
const COIN: u32 = 0xffd166;
const TURRET: u32 = 0xd1495b;
const SPIKES: u32 = 0xc9ced9;
const EXIT: u32 = 0x7cf29c;
const SHOT: u32 = 0xfffbe0;
const BOLT: u32 = 0xff5470;

/// A rope is only its peg, whose angle is the rope's. A chain of pins would cost over a kilobyte more.
const ROPE_LENGTH: f32 = 6.0;
const HANGING: f32 = PI / 2.0;
/// How fast a rope takes up its stretch, in stretches a second.
const ROPE_STIFFNESS: f32 = 30.0;

const SCENERY: u32 = 1;
const PLAYER: u32 = 2;
const LOOSE: u32 = 4;
const LEDGES: u32 = 8;

const JUMP: Sound = Sound::new(Wave::Square, 0.15).pitch(260.0).slide(2.5).volume(0.2);
const PING: Sound = Sound::new(Wave::Square, 0.1).volume(0.2);
const ZAP: Sound = Sound::new(Wave::Sawtooth, 0.12).pitch(900.0).slide(0.3).volume(0.15);
const BOOM: Sound = Sound::new(Wave::Noise, 0.4).pitch(300.0).slide(0.2);
const BASS: &str = "A2 . A2 A3 F2 . F2 F3 C3 . C3 C2 G2 . G2 B2";
const LEAD: &str = "A4 . C5 E5 . D5 C5 . F4 . A4 C5 . Bb4 A4 . G4 . C5 E5 G5 . E5 . D5 . B4 G4 . B4 D5 .";
const HELP: &str = "Arrows or WASD to run and jump, click to shoot\nSpace or tap to start";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Screen {
    Title,
    Play,
    Over,
    Won,
}

#[derive(Clone, Copy, Default)]
struct Particle {
    position: Vec2,
    velocity: Vec2,
    life: f32,
    color: u32,
}

#[derive(Clone)]
pub struct CaveDash {
    pub world: World<160>,
    pub hero: BodyId,
    pub screen: Screen,
    pub level: usize,
    pub coins: u32,
    pub lives: u32,
    pub coyote: f32,
    /// The peg of the rope that the hero holds, and how far from it.
    pub grip: Option<(BodyId, f32)>,
    buffer: f32,
    regrip: f32,
    facing: f32,
    time: f32,
    width: f32,
    camera: f32,
    last_camera: f32,
    aim: Vec2,
    touch: bool,
    particles: [Particle; 128],
    random: Random,
}

impl CaveDash {
    pub fn start(&mut self) {
        (self.world, self.grip, self.time) = (World::new(vec2(0.0, 40.0)), None, 0.0);
        let world = &mut self.world;
        for (y, row) in LEVELS[self.level].lines().enumerate() {
            self.width = 0.0;
            for run in row.as_bytes().chunk_by(|a, b| a == b && b"#-^".contains(a)) {
                let (tile, length) = (run[0], run.len() as f32);
                let at = vec2(self.width + length / 2.0, y as f32 + 0.5);
                self.width += length;
                let strip = |height, y| Body::fixed(Shape::rect(vec2(length, height))).at(at + vec2(0.0, y));
                let body = match tile {
                    b'#' => strip(1.04, 0.0).tag(ROCK),
                    b'-' => strip(0.3, -0.35).one_way(vec2(0.0, -1.0)).layers(LEDGES, !0).tag(ONE_WAY),
                    b'^' => strip(0.5, 0.25).tag(SPIKES),
                    b'o' => Body::sensor(Shape::circle(0.3)).at(at).tag(COIN),
                    b'X' => Body::sensor(Shape::circle(0.5)).at(at).tag(EXIT),
                    b'E' => Body::fixed(Shape::circle(0.5)).at(at).turned(PI).tag(TURRET),
                    b'C' => Body::dynamic(Shape::rect(vec2(1.2, 1.2))).at(at - vec2(0.0, 0.1)).tag(CRATE),
                    b'M' => Body::kinematic(Shape::rect(vec2(3.0, 0.4))).at(at).tag(FERRY),
                    b'V' => Body::kinematic(Shape::rect(vec2(3.0, 0.4))).at(at).tag(LIFT),
                    b'S' => Body::dynamic(Shape::rect(vec2(6.0, 0.25))).at(at - vec2(0.0, 0.5)).tag(PLANK),
                    b'R' => Body::fixed(Shape::circle(0.2)).at(at).turned(HANGING).tag(ROPE),
                    b'P' => Body::dynamic(Shape::circle(0.45)).at(at).locked_rotation().friction(0.0, 0.0),
                    _ => continue,
                };
                let id = world.add(body).unwrap();
                if tile == b'P' {
                    (self.hero, self.camera) = (id, at.x);
                }
                if tile == b'S' {
                    world.add(Body::fixed(Shape::rect(vec2(0.4, 0.9))).at(at + vec2(0.0, 0.075)).tag(ROCK)).unwrap();
                }
            }
        }
    }

    fn burst(&mut self, position: Vec2, color: u32, count: usize) {
        for particle in self.particles.iter_mut().filter(|p| p.life <= 0.0).take(count) {
            let velocity = Vec2::from_angle(self.random.range(0.0, TAU)) * self.random.range(1.0, 7.0);
            *particle = Particle { position, velocity, life: self.random.range(0.3, 0.7), color };
        }
    }

    fn fire(&mut self, from: Vec2, velocity: Vec2, tag: u32, hits: u32) {
        let shot = Body::dynamic(Shape::circle(0.12)).at(from + velocity.unit() * 0.7).moving(velocity);
        self.world.add(shot.gravity_scale(0.0).layers(LOOSE, SCENERY | LEDGES | hits).tag(tag)).ok();
        ZAP.play();
    }

    fn play(&mut self, input: &Input) {
        let mut left = input.key(Key::LEFT) | input.key(Key("KeyA"));
        let mut right = input.key(Key::RIGHT) | input.key(Key("KeyD"));
        let mut jump = input.key(Key::UP) | input.key(Key("KeyW")) | input.key(Key::SPACE);
        let drop = input.key(Key::DOWN) | input.key(Key("KeyS"));
        let (here, corner) = (self.world[self.hero].position, vec2(self.camera - Self::SIZE.x / 2.0, 0.0));
        self.touch = input.device() == Device::Touch;
        self.aim = corner + input.pointer().position;
        for Pointer { position, button, .. } in input.pointers() {
            if self.touch && position.y > Self::SIZE.y - 4.0 {
                match position.x {
                    ..3.0 => left |= button,
                    ..6.0 => right |= button,
                    _ => jump |= button,
                }
            } else if button.pressed() {
                self.fire(here, (corner + position - here).unit() * 22.0, SHOT, 0);
            }
        }
        let steer = (right.held() as i32 - left.held() as i32) as f32;
        self.facing = if steer == 0.0 { self.facing } else { steer };

        // What is underfoot, and how fast it moves there.
        let mut floor = Vec2::ZERO;
        self.coyote -= STEP;
        for touch in self.world.touches().filter(|touch| touch.normal_from(self.hero).y > 0.7) {
            if let Some(ground) = touch.other(self.hero).map(|id| &self.world[id]).filter(|body| !body.is_sensor()) {
                (self.coyote, floor) = (0.1, ground.velocity_at(touch.point));
            }
        }
        self.buffer = if jump.pressed() { 0.1 } else { self.buffer - STEP };
        self.regrip -= STEP;

        let hero = &mut self.world[self.hero];
        hero.set_layers(PLAYER, if drop.held() { !LEDGES } else { !0 });
        let traction = if self.coyote > 0.0 { 70.0 } else { 25.0 } * STEP;
        let run = clamp(floor.x + steer * 7.5 - hero.velocity.x, -traction, traction);
        hero.velocity.x += if self.grip.is_some() { steer * 12.0 * STEP } else { run };
        if jump.released() && hero.velocity.y < 0.0 {
            hero.velocity.y *= 0.5;
        }
        if self.buffer > 0.0 && (self.coyote > 0.0 || self.grip.is_some()) {
            (hero.velocity.y, self.buffer, self.coyote) = (-16.5, 0.0, 0.0);
            if self.grip.take().is_some() {
                self.regrip = 0.4;
            }
            JUMP.play();
            self.burst(here + vec2(0.0, 0.5), ROCK, 6);
        }

        let (mut gun, mut tug, velocity) = (None, Vec2::ZERO, self.world[self.hero].velocity);
        for body in self.world.bodies_mut() {
            let offset = here - body.position;
            // The sine of the turn that would point it at the hero.
            let turn = Vec2::from_angle(body.angle).cross(offset.unit());
            match body.tag {
                ROPE => match self.grip {
                    Some((peg, reach)) if peg == body.id() => {
                        let excess = velocity.dot(offset.unit()) + (offset.length() - reach) * ROPE_STIFFNESS;
                        tug = offset.unit() * max(excess, 0.0);
                        body.angle += turn;
                    }
                    None if offset.x.abs() < 0.6 && offset.y < ROPE_LENGTH && self.regrip < 0.0 => {
                        self.grip = Some((body.id(), offset.length()));
                    }
                    _ => body.angle = body.angle.lerp(HANGING, 0.05),
                },
                FERRY => body.velocity.x = 3.0 * cos(self.time),
                LIFT => body.velocity.y = 2.5 * cos(self.time),
                TURRET => {
                    body.angle += clamp(turn, -2.0 * STEP, 2.0 * STEP);
                    if offset.length() < 11.0 && ((self.time * 60.0) as u32).is_multiple_of(90) {
                        gun = Some((body.position, Vec2::from_angle(body.angle) * 8.0));
                    }
                }
                _ => {}
            }
        }
        if let Some((from, velocity)) = gun {
            self.fire(from, velocity, BOLT, PLAYER);
        }
        self.world[self.hero].velocity -= tug;

        let (mut dead, mut done) = (false, false);
        let mut hits = self.world.step_with_hits();
        while let Some(hit) = hits.next(&self.world) {
            let [first, second] = [hit.a, hit.b].map(|id| (id, self.world[id].tag));
            for ((a, tag), (b, other)) in [(first, second), (second, first)] {
                dead |= b == self.hero && (tag == SPIKES || tag == BOLT);
                done |= b == self.hero && tag == EXIT;
                match tag {
                    COIN if b == self.hero => {
                        self.coins += 1;
                        PING.jingle("B5 E6", 0.07);
                    }
                    TURRET if other == SHOT => BOOM.play(),
                    SHOT | BOLT if other != COIN && other != EXIT => {}
                    _ => continue,
                }
                self.burst(hit.point, tag, 12);
                self.world.remove(a);
            }
        }
        self.camera = self.camera.lerp(self.world[self.hero].position.x + self.facing * 2.0, 0.08);

        if dead {
            BOOM.play();
            self.burst(here, BOLT, 40);
            self.lives -= 1;
            if self.lives == 0 { self.screen = Screen::Over } else { self.start() }
        } else if done {
            PING.jingle("C5 E5 G5 C6", 0.1);
            self.level = (self.level + 1) % LEVELS.len();
            save("level", self.level);
            save("coins", self.coins);
            if self.level == 0 { self.screen = Screen::Won } else { self.start() }
        }
    }
}

impl Game for CaveDash {
    const TITLE: &str = "Cave Dash";
    const STORAGE_PREFIX: &str = "cave-dash.";
    const BACKGROUND: Color = Color(0x15111f);
    const SIZE: Vec2 = vec2(22.4, 14.0);

    fn new() -> Self {
        let mut game = Self {
            world: World::new(Vec2::ZERO),
            hero: BodyId::default(),
            screen: Screen::Title,
            level: load("level").unwrap_or(0.0) as usize % LEVELS.len(),
            coins: load("coins").unwrap_or(0.0) as u32,
            lives: 3,
            coyote: 0.0,
            grip: None,
            buffer: 0.0,
            regrip: 0.0,
            facing: 1.0,
            time: 0.0,
            width: 0.0,
            camera: 0.0,
            last_camera: 0.0,
            aim: Vec2::ZERO,
            touch: false,
            particles: [Particle::default(); 128],
            random: Random::default(),
        };
        game.start();
        game
    }

    fn update(&mut self, input: &Input) {
        self.time += STEP;
        self.last_camera = self.camera;
        if self.screen == Screen::Play {
            self.play(input);
            Sound::new(Wave::Triangle, 0.25).volume(0.4).tune(BASS, 0.3);
            Sound::new(Wave::Square, 0.15).volume(0.08).tune(LEAD, 0.15);
            Sound::new(Wave::Sine, 0.12).slide(0.3).tune("C3 . . C3 C3 . . .", 0.3);
            Sound::new(Wave::Noise, 0.07).volume(0.2).tune(". C8 C6 C8", 0.3);
        } else if (input.key(Key::SPACE) | input.key(Key::ENTER) | input.pointer().button).pressed() {
            *self = Self::new();
            self.screen = Screen::Play;
        }
        self.camera = clamp(self.camera, Self::SIZE.x / 2.0, self.width - Self::SIZE.x / 2.0);
        for p in &mut self.particles {
            p.velocity.y += 15.0 * STEP;
            p.position += p.velocity * STEP;
            p.life -= STEP;
        }
    }

    fn draw(&self, canvas: &Canvas) {
        let size = Self::SIZE;
        let origin = vec2(size.x / 2.0 - self.camera.lerp(self.last_camera, canvas.lag()), 0.0);
        canvas.transformed(origin, 0.0, 1.0, || {
            for body in self.world.bodies() {
                let (at, color) = (body.position, Color(body.tag));
                let arm = |length: f32, width, color: Color| {
                    canvas.line(at, at + Vec2::from_angle(body.angle) * length, width, color)
                };
                match body.tag {
                    TURRET => arm(0.8, 0.3, Color(SPIKES)),
                    ROPE => arm(ROPE_LENGTH, 0.14, color),
                    EXIT | BOLT | SHOT => canvas.glow(at, 1.5, color.alpha(0.5)),
                    _ => {}
                }
                match body.tag {
                    0 => {}
                    COIN => canvas.rect(at, vec2(0.5 * sin(self.time * 4.0).abs(), 0.5), color),
                    SPIKES => {
                        let half = body.shape().points()[0].x.abs();
                        for i in 0..(half * 4.0) as u32 {
                            let tip = at + vec2(i as f32 / 2.0 + 0.25 - half, -0.35);
                            canvas.polygon(&[tip, tip + vec2(0.25, 0.6), tip + vec2(-0.25, 0.6)], color);
                        }
                    }
                    _ => canvas.body(body, color),
                }
            }
            let hero = &self.world[self.hero];
            let stride = if hero.velocity.x.abs() > 1.0 { 1 + (self.time * 10.0) as usize % 2 } else { 0 };
            canvas.stretched(hero.pose_before(canvas.lag()).0, 0.0, vec2(self.facing, 1.0), || {
                canvas.sprite(&HERO[if self.coyote < 0.0 { 1 } else { stride }], vec2(-0.5, -0.5), 0.125, &PALETTE);
            });
            for p in self.particles.iter().filter(|p| p.life > 0.0) {
                canvas.rect(p.position, vec2(0.15, 0.15), Color(p.color).alpha(p.life * 2.0));
            }
            canvas.circle(self.aim, 0.15, Color::WHITE);
            canvas.overlay(&self.world);
        });
        let status = ("Cave ", self.level + 1, ("   Coins ", self.coins), ("   Lives ", self.lives));
        canvas.aligned_text(status, vec2(0.5, 0.6), 0.6, Align::Left, Color::WHITE);
        if self.touch && self.screen == Screen::Play {
            for (x, label) in [(1.5, "◀"), (4.5, "▶"), (size.x - 2.0, "▲")] {
                canvas.circle(vec2(x, size.y - 2.0), 1.3, Color::WHITE.alpha(0.15));
                canvas.text(label, vec2(x, size.y - 2.0), 1.2, Color::WHITE);
            }
        }
        let title = match self.screen {
            Screen::Play => return,
            Screen::Title => "CAVE DASH",
            Screen::Over => "GAME OVER",
            Screen::Won => "YOU ESCAPED",
        };
        canvas.rect(size / 2.0, size * 9.0, Color::BLACK.alpha(0.6));
        canvas.text(title, vec2(size.x / 2.0, 5.0), 2.4, Color(COIN));
        canvas.text(HELP, vec2(size.x / 2.0, 8.5), 0.7, Color::WHITE);
    }
}
