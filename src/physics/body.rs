//! A rigid body: a shape, where it is, how it moves and what it is made of.

use super::features::Feature;
use super::geometry::mass::Mass;
use super::geometry::motion::Motion;
use super::geometry::shape::Shape;
use super::refusal::Refusal;
use super::warning::is_accepted;
use super::{is_finite, is_non_negative};
use crate::math::{TAU, Vec2, vec2};

/// Angles wrap here, well before an f32 grows too coarse to add a step's turn to.
pub const ANGLE_WRAP: f32 = 16.0 * TAU;
/// The cosine of the steepest slope that a one-way platform's corner holds.
const STEEPEST_ONE_WAY: f32 = 0.5;

/// A body's handle. Once the body is removed, it names nothing; nor does the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodyId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// An empty slot.
    Vacant,
    Dynamic,
    Fixed,
    Kinematic,
    Sensor,
}

/// A rigid body. Its public fields may be read and set at any time between steps.
/// The builders work on one in a world, too: `world[id] = world[id].restitution(0.5)`.
#[derive(Clone, Copy, Debug)]
#[must_use = "a builder returns a changed copy: add it to a world, assign it, or use a field or a `set_` method"]
#[repr(C)] // With the shape last, the other fields have offsets that are short to encode.
pub struct Body {
    /// In units a second.
    pub velocity: Vec2,
    /// In radians a second.
    pub spin: f32,
    /// The point it turns about: a dynamic body's centre of mass, any other's pivot.
    pub position: Vec2,
    /// In radians. Past 16 turns it wraps by as many, to stay precise.
    pub angle: f32,
    /// The game's own: a colour, a kind or an index.
    pub tag: u32,

    pub(super) id: BodyId,
    pub(super) kind: Kind,
    is_disabled: bool,
    /// How it moved in the last step, for drawing between steps.
    pub(super) last_move: Motion,
    /// What the game has applied for the next step.
    pub(super) force: Motion,

    /// Both zero unless it is dynamic.
    pub(super) inverse_mass: f32,
    pub(super) inverse_inertia: f32,
    density: f32,
    pub(super) restitution: f32,
    pub(super) static_friction: f32,
    pub(super) dynamic_friction: f32,
    pub(super) surface_speed: f32,
    pub(super) linear_damping: f32,
    pub(super) angular_damping: f32,
    gravity_scale: f32,
    member_of: u32,
    collides_with: u32,
    /// The side that is solid, in its own frame; zero if all are.
    solid_side: Vec2,

    /// How far its shape's points reach from its position.
    pub(super) reach: f32,
    pub(super) shape: Shape,
}

/// Making one. Inlined, a chain of builders would copy the body field by field, at 150 bytes a time.
impl Body {
    /// An empty slot, with every default.
    pub(super) const VACANT: Self = Self {
        velocity: Vec2::ZERO,
        spin: 0.0,
        position: Vec2::ZERO,
        angle: 0.0,
        tag: 0,
        id: BodyId(0),
        kind: Kind::Vacant,
        is_disabled: false,
        last_move: Motion::ZERO,
        force: Motion::ZERO,
        inverse_mass: 0.0,
        inverse_inertia: 0.0,
        density: 1.0,
        restitution: 0.0,
        static_friction: 0.6,
        dynamic_friction: 0.4,
        surface_speed: 0.0,
        linear_damping: 0.0,
        angular_damping: 0.0,
        gravity_scale: 1.0,
        member_of: 1,
        collides_with: u32::MAX,
        solid_side: Vec2::ZERO,
        reach: 0.0,
        shape: Shape::empty(0.0),
    };

    /// A body that gravity and collisions move. Its shape is re-centred on its centre of mass.
    pub fn dynamic(mut shape: Shape) -> Self {
        if shape.points().len() > 1 {
            Feature::Edges.turn_on();
        }
        shape.require(!shape.is_terrain(), Refusal::Terrain);
        let Mass { area, centre, inertia } = Mass::of(&shape);
        shape.translate(-centre);
        let mut body = Self::new(Kind::Dynamic, shape);
        body.position = centre;
        body.inverse_mass = 1.0 / area;
        body.inverse_inertia = 1.0 / inertia;
        body
    }

    /// A static body, such as a wall. It never has a velocity.
    pub fn fixed(shape: Shape) -> Self {
        Self::new(Kind::Fixed, shape)
    }

    /// A body that moves by its `velocity` and `spin` alone, turning about its shape's (0, 0).
    pub fn kinematic(shape: Shape) -> Self {
        Feature::Kinematics.turn_on();
        Self::new(Kind::Kinematic, shape)
    }

    /// A body that moves as a kinematic one does, and that others pass through.
    /// It reports one hit each time that a dynamic or kinematic body enters.
    pub fn sensor(shape: Shape) -> Self {
        Feature::Sensors.turn_on();
        Self::new(Kind::Sensor, shape)
    }

    #[inline(never)]
    fn new(kind: Kind, shape: Shape) -> Self {
        let mut body = Self::VACANT;
        body.kind = kind;
        body.reach = shape.reach();
        body.shape = shape;
        body
    }

    /// Places it.
    #[inline(never)]
    pub fn at(mut self, position: Vec2) -> Self {
        self.position = position;
        self
    }

    /// Turns it to `angle` radians.
    #[inline(never)]
    pub fn turned(mut self, angle: f32) -> Self {
        self.angle = angle;
        self
    }

    /// Sets its velocity.
    #[inline(never)]
    pub fn moving(mut self, velocity: Vec2) -> Self {
        self.velocity = velocity;
        self
    }

    /// Sets the share of its speed that a bounce keeps, 0 by default. A pair uses the smaller.
    #[inline(never)]
    pub fn restitution(mut self, restitution: f32) -> Self {
        Feature::Bounces.turn_on();
        self.restitution = restitution;
        self.require(is_non_negative(restitution))
    }

    /// Sets the friction that holds it still and that which slows a slide, 0.6 and 0.4 by default.
    /// A pair uses the geometric mean.
    #[inline(never)]
    pub fn friction(mut self, static_friction: f32, dynamic_friction: f32) -> Self {
        self.static_friction = static_friction;
        self.dynamic_friction = dynamic_friction;
        self.require(is_non_negative(static_friction) && is_non_negative(dynamic_friction))
    }

    /// Makes its surface run round it as a belt does, the way that angles grow: clockwise on the canvas.
    #[inline(never)]
    pub fn surface_speed(mut self, speed: f32) -> Self {
        Feature::Belts.turn_on();
        self.surface_speed = speed;
        self.require(is_finite(speed))
    }

    /// Sets its tag.
    #[inline(never)]
    pub fn tag(mut self, tag: u32) -> Self {
        self.tag = tag;
        self
    }

    /// Sets its mass for each square unit, which is 1 by default.
    #[inline(never)]
    pub fn density(mut self, density: f32) -> Self {
        self.inverse_mass *= self.density / density;
        self.inverse_inertia *= self.density / density;
        self.density = density;
        self.shape.require(density > 0.0 && is_finite(density), Refusal::Size);
        self
    }

    /// Makes it lose velocity and spin at these rates a second, as in air or water.
    #[inline(never)]
    pub fn damping(mut self, linear: f32, angular: f32) -> Self {
        Feature::Damping.turn_on();
        self.linear_damping = linear;
        self.angular_damping = angular;
        self.require(is_non_negative(linear) && is_non_negative(angular))
    }

    /// Stops collisions and torques from turning it, as a platformer's hero needs.
    #[inline(never)]
    pub fn locked_rotation(mut self) -> Self {
        self.inverse_inertia = 0.0;
        self
    }

    /// Puts it on layers, as [`Body::set_layers`] does.
    #[inline(never)]
    pub fn layers(mut self, member_of: u32, collides_with: u32) -> Self {
        self.set_layers(member_of, collides_with);
        self
    }

    /// Multiplies the gravity on it, by 1 unless told: 0 floats, and less rises.
    #[inline(never)]
    pub fn gravity_scale(mut self, scale: f32) -> Self {
        Feature::GravityScales.turn_on();
        self.gravity_scale = scale;
        self.require(is_finite(scale))
    }

    /// Makes it a platform that stops only what comes from `side`, a direction that turns with it.
    #[inline(never)]
    pub fn one_way(mut self, side: Vec2) -> Self {
        Feature::OneWays.turn_on();
        self.solid_side = side / side.length();
        self.require(is_finite(self.solid_side.length()))
    }

    /// A builder cannot fail, so a bad number is noted for [`World::add`](super::World::add) to refuse.
    #[inline(always)]
    fn require(mut self, numbers_are_good: bool) -> Self {
        self.shape.require(numbers_are_good, Refusal::Number);
        self
    }
}

/// Changing one. Every setter ignores a bad value.
impl Body {
    /// Changes its [`restitution`](Body::restitution).
    pub fn set_restitution(&mut self, restitution: f32) {
        self.accept(self.restitution(restitution));
    }

    /// Changes its [`friction`](Body::friction).
    pub fn set_friction(&mut self, static_friction: f32, dynamic_friction: f32) {
        self.accept(self.friction(static_friction, dynamic_friction));
    }

    /// Changes its [`surface_speed`](Body::surface_speed).
    pub fn set_surface_speed(&mut self, speed: f32) {
        self.accept(self.surface_speed(speed));
    }

    /// Changes its [`density`](Body::density), and so its mass.
    pub fn set_density(&mut self, density: f32) {
        self.accept(self.density(density));
    }

    /// Changes its [`damping`](Body::damping).
    pub fn set_damping(&mut self, linear: f32, angular: f32) {
        self.accept(self.damping(linear, angular));
    }

    /// Changes its [`gravity_scale`](Body::gravity_scale).
    pub fn set_gravity_scale(&mut self, scale: f32) {
        self.accept(self.gravity_scale(scale));
    }

    fn accept(&mut self, changed: Self) {
        if is_accepted(changed.check().is_ok()) {
            *self = changed;
        }
    }

    /// Switches it off or on. While off it stays as it is, and no body, joint or query meets it.
    pub fn set_enabled(&mut self, is_enabled: bool) {
        Feature::Disabling.turn_on();
        self.is_disabled = !is_enabled;
    }

    /// Sets its layers as bit masks: by default it is a member of 1 and collides with all.
    /// Two bodies meet only if each collides with a layer that the other is a member of.
    pub fn set_layers(&mut self, member_of: u32, collides_with: u32) {
        Feature::Layers.turn_on();
        self.member_of = member_of;
        self.collides_with = collides_with;
    }

    /// Changes its momentum at once, by a blow at a point in the world.
    pub fn apply_impulse(&mut self, impulse: Vec2, point: Vec2) {
        self.velocity += impulse * self.inverse_mass;
        self.spin += (point - self.position).cross(impulse) * self.inverse_inertia;
    }

    /// Pushes its centre throughout the next step.
    pub fn apply_force(&mut self, force: Vec2) {
        Feature::Forces.turn_on();
        self.force += Motion::new(force, 0.0);
    }

    /// Twists it throughout the next step.
    pub fn apply_torque(&mut self, torque: f32) {
        Feature::Forces.turn_on();
        self.force += Motion::new(Vec2::ZERO, torque);
    }
}

/// Asking about one.
impl Body {
    /// Its handle, once it is in a world. One assigned over another learns it at the next step.
    pub fn id(&self) -> BodyId {
        self.id
    }

    /// Its shape, around its position and before turning.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Whether it is switched on, as it is at first.
    #[inline(always)]
    pub fn is_enabled(&self) -> bool {
        !(Feature::Disabling.is_on() && self.is_disabled)
    }

    /// Whether [`Body::dynamic`] made it.
    #[inline(always)]
    pub fn is_dynamic(&self) -> bool {
        self.kind == Kind::Dynamic
    }

    /// Whether [`Body::fixed`] made it.
    #[inline(always)]
    pub fn is_fixed(&self) -> bool {
        self.kind == Kind::Fixed
    }

    /// Whether [`Body::kinematic`] made it.
    #[inline(always)]
    pub fn is_kinematic(&self) -> bool {
        Feature::Kinematics.is_on() && self.kind == Kind::Kinematic
    }

    /// Whether [`Body::sensor`] made it.
    #[inline(always)]
    pub fn is_sensor(&self) -> bool {
        Feature::Sensors.is_on() && self.kind == Kind::Sensor
    }

    /// How fast the part of it at a point in the world moves.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.position).perp() * self.spin
    }

    /// Its mass; infinite unless it is dynamic.
    pub fn mass(&self) -> f32 {
        1.0 / self.inverse_mass
    }

    /// Its moment of inertia; infinite unless it is dynamic and free to turn.
    pub fn inertia(&self) -> f32 {
        1.0 / self.inverse_inertia
    }

    /// Its position and angle `lag` (0 to 1) of a step ago, for drawing between steps.
    pub fn pose_before(&self, lag: f32) -> (Vec2, f32) {
        let pose = self.pose() - self.last_move * lag;
        (pose.linear(), pose.angular())
    }
}

/// What the engine asks.
impl Body {
    #[inline(always)]
    pub(super) fn pose(&self) -> Motion {
        Motion::new(self.position, self.angle)
    }

    /// What a unit of momentum does to each part of its velocity.
    #[inline(always)]
    pub(super) fn mobility(&self) -> Motion {
        Motion::new(vec2(self.inverse_mass, self.inverse_mass), self.inverse_inertia)
    }

    /// How far its surface reaches from its position.
    #[inline(always)]
    pub(super) fn size(&self) -> f32 {
        self.reach + self.shape.radius()
    }

    #[inline(always)]
    pub(super) fn is_vacant(&self) -> bool {
        Feature::Removal.is_on() && self.kind == Kind::Vacant
    }

    /// Whether it is solid, and gives way to nothing.
    #[inline(always)]
    pub(super) fn is_wall(&self) -> bool {
        self.is_fixed() || self.is_kinematic()
    }

    #[inline(always)]
    pub(super) fn has_pieces(&self) -> bool {
        self.shape.piece_count() > 1
    }

    #[inline(always)]
    pub(super) fn is_one_way(&self) -> bool {
        Feature::OneWays.is_on() && self.solid_side != Vec2::ZERO
    }

    /// Whether it lets through what lies in the unit direction `outward` from it.
    pub(super) fn is_open_towards(&self, outward: Vec2) -> bool {
        self.is_one_way() && self.solid_side.rotate(Vec2::from_angle(self.angle)).dot(outward) < STEEPEST_ONE_WAY
    }

    #[inline(always)]
    pub(super) fn shares_layers_with(&self, other: &Self) -> bool {
        !Feature::Layers.is_on()
            || self.member_of & other.collides_with != 0 && other.member_of & self.collides_with != 0
    }

    /// The share of the world's gravity that it feels.
    pub(super) fn gravity_share(&self) -> f32 {
        f32::from(self.is_dynamic()) * if Feature::GravityScales.is_on() { self.gravity_scale } else { 1.0 }
    }

    /// What gravity and the game's forces do to it in a second.
    pub(super) fn acceleration(&self, gravity: Vec2) -> Motion {
        let mut acceleration = Motion::new(gravity * self.gravity_share(), 0.0);
        if Feature::Forces.is_on() && is_finite(self.force.extent(1.0)) {
            acceleration += self.force * self.mobility();
        }
        acceleration
    }

    /// Scales its velocity down to `most`. One that is not a number becomes zero, as does a fixed body's.
    pub(super) fn limit_speed(&mut self, most: f32) {
        let excess = (self.velocity.length() + self.spin.abs() * self.size()) / most;
        if !is_finite(excess) || self.is_fixed() {
            self.velocity = Vec2::ZERO;
            self.spin = 0.0;
        } else if excess > 1.0 {
            self.velocity /= excess;
            self.spin /= excess;
        }
    }

    /// A body with a bad shape or number, which the game has assigned or set, is left out as if switched off.
    pub(super) fn is_in_play(&self) -> bool {
        !self.is_vacant() && self.is_enabled() && is_accepted(self.check().is_ok())
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.shape.flaw.map_or(Ok(()), Err)?;
        let Self { position, angle, velocity, spin, inverse_mass, inverse_inertia, .. } = *self;
        let numbers =
            [velocity.x, velocity.y, spin, position.x, position.y, angle, inverse_mass, inverse_inertia, self.size()];
        if numbers.iter().all(|&number| is_finite(number)) { Ok(()) } else { Err(Refusal::Number) }
    }
}
