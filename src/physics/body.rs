//! A rigid body: a shape, where it is, how it moves and what it is made of.

use super::*;

/// A body's handle. Once the body is removed, it names nothing; nor does the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BodyId(pub(super) u32);

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Kind {
    Vacant = 0, // An empty slot.
    Dynamic,
    Fixed,
    Kinematic,
    Sensor,
}

/// A linear and an angular part: of a pose, a displacement or a force.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Motion {
    pub linear: Vec2,
    pub angular: f32,
}

/// A rigid body. Its public fields may be read and set at any time between steps.
/// The builders work on one in a world, too: `world[id] = world[id].restitution(0.5)`.
#[derive(Clone, Copy, Debug)]
#[must_use = "a builder returns a changed copy: add it to a world, assign it, or use a field or a `set_` method"]
#[repr(C)] // Keeps what the solver reads most side by side, at offsets that are short to encode.
pub struct Body {
    /// In units a second.
    pub velocity: Vec2,
    /// In radians a second.
    pub spin: f32,
    pub(super) inverse_mass: f32,
    pub(super) inverse_inertia: f32,
    pub(super) restitution: f32,
    pub(super) static_friction: f32,
    pub(super) dynamic_friction: f32,
    /// The point it turns about: a dynamic body's centre of mass, any other's pivot.
    pub position: Vec2,
    /// In radians. Past 16 turns it wraps by as many, to stay precise.
    pub angle: f32,

    pub(super) shift: Motion, // What this substep moves it by besides its velocity.
    pub(super) moved: Motion, // How it moved in the last substep.
    pub(super) travel: f32,   // The furthest that took its core; `f32::MAX` if just placed.
    /// How far its core reaches from its position.
    pub(super) reach: f32,
    pub(super) sweep: Progress,
    pub(super) driven_against: Vec2, // Towards a face that it is driven against in this substep, or zero.
    pub(super) backing: Vec2,        // Away from a wall that has held it in this substep, or zero.
    pub(super) slack: f32,           // How much further it can go before it may leave its box.
    /// Whether a far heavier body is near.
    pub(super) is_loaded: bool,
    pub(super) kind: Kind,
    pub(super) id: BodyId,

    /// The game's own: a colour, a kind or an index.
    pub tag: u32,

    pub(super) poses: [Motion; 2], // Its pose at the start and the end of the last step.
    pub(super) next_step: u32,     // Tells it from an older copy that is assigned over it.
    /// How long another blow from a kinematic body counts as a pinch.
    pub(super) pinch_steps: u32,
    pub(super) last_velocity: Vec2, // A kinematic body's, as the game last set it.
    pub(super) ramp: Vec2,          // What each substep adds to that.
    pub(super) force: Motion,
    pub(super) damping: (f32, f32),
    pub(super) layers: (u32, u32),
    pub(super) gravity_scale: f32,
    /// The side that is solid, in its own frame; zero if all are.
    pub(super) solid_side: Vec2,
    pub(super) senses_kinematic: bool,
    is_disabled: bool,
    density: f32,
    pub(super) shape: Shape,
}

impl Body {
    /// A body that gravity and collisions move. Its shape is re-centred on its centre of mass.
    pub fn dynamic(shape: Shape) -> Self {
        if shape.points().len() > 1 {
            EDGES.turn_on();
        }
        let (area, centre, inertia) = shape.mass();
        let mut body = Self::new(Kind::Dynamic, shape, centre);
        (body.inverse_mass, body.inverse_inertia) = (1.0 / area, 1.0 / inertia);
        body
    }

    /// A static body, such as a wall. It never has a velocity.
    pub fn fixed(shape: Shape) -> Self {
        Self::new(Kind::Fixed, shape, Vec2::ZERO)
    }

    /// A body that moves by its `velocity` and `spin` alone, turning about its shape's (0, 0).
    pub fn kinematic(shape: Shape) -> Self {
        KINEMATICS.turn_on();
        Self::new(Kind::Kinematic, shape, Vec2::ZERO)
    }

    /// A kinematic body that dynamic ones pass through. It reports one hit for each entry.
    pub fn sensor(shape: Shape) -> Self {
        SENSORS.turn_on();
        Self::new(Kind::Sensor, shape, Vec2::ZERO)
    }

    fn new(kind: Kind, mut shape: Shape, position: Vec2) -> Self {
        // SAFETY: a body is numbers, flags and enums, for all of which zero is a valid value.
        let mut body: Self = unsafe { core::mem::zeroed() };
        body.reach = shape.centre_on(position);
        (body.kind, body.shape, body.position) = (kind, shape, position);
        (body.density, body.gravity_scale, body.layers) = (1.0, 1.0, (1, u32::MAX));
        (body.static_friction, body.dynamic_friction) = (0.6, 0.4);
        body
    }

    // Inlined, a chain of these builders copies the body field by field, at 150 bytes a time.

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
        BOUNCES.turn_on();
        self.restitution = restitution;
        self
    }

    /// Sets the friction that holds it still and that which slows a slide, 0.6 and 0.4 by default.
    /// A pair uses the geometric mean.
    #[inline(never)]
    pub fn friction(mut self, static_friction: f32, dynamic_friction: f32) -> Self {
        (self.static_friction, self.dynamic_friction) = (static_friction, dynamic_friction);
        self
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
        if !is_finite(density / sqrt(density)) {
            self.shape.flaw = Some(Refusal::Size);
        }
        self
    }

    /// Makes it lose velocity and spin at these rates a second, as in air or water.
    #[inline(never)]
    pub fn damping(mut self, linear: f32, angular: f32) -> Self {
        DAMPING.turn_on();
        self.damping = (linear, angular);
        self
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
        GRAVITY_SCALES.turn_on();
        self.gravity_scale = scale;
        self
    }

    /// Makes it a platform that stops only what comes from `side`, a direction that turns with it.
    #[inline(never)]
    pub fn one_way(mut self, side: Vec2) -> Self {
        ONE_WAYS.turn_on();
        self.solid_side = side / side.length();
        self
    }

    /// Makes a sensor report kinematic bodies as well as dynamic ones.
    #[inline(never)]
    pub fn sensing_kinematic(mut self) -> Self {
        KINEMATIC_SENSING.turn_on();
        self.senses_kinematic = self.is_sensor();
        self
    }

    /// Changes its [`restitution`](Body::restitution). Like every setter, it ignores a bad value.
    pub fn set_restitution(&mut self, restitution: f32) {
        self.accept(self.restitution(restitution));
    }

    /// Changes its [`friction`](Body::friction).
    pub fn set_friction(&mut self, static_friction: f32, dynamic_friction: f32) {
        self.accept(self.friction(static_friction, dynamic_friction));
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
        GRAVITY_SCALES.turn_on();
        self.gravity_scale = if is_sound(scale) { scale } else { self.gravity_scale };
    }

    fn accept(&mut self, changed: Self) {
        *self = if BAD_VALUE.given_if(changed.check().is_err()) { *self } else { changed };
    }

    /// Switches it off or on. While off it stays as it is, and no body, joint or query meets it.
    pub fn set_enabled(&mut self, is_enabled: bool) {
        DISABLING.turn_on();
        self.is_disabled = !is_enabled;
    }

    /// Sets its layers as bit masks: by default it is a member of 1 and collides with all.
    /// Two bodies meet only if each collides with a layer that the other is a member of.
    pub fn set_layers(&mut self, member_of: u32, collides_with: u32) {
        LAYERS.turn_on();
        self.layers = (member_of, collides_with);
    }

    /// Changes its momentum at once, by a blow at a point in the world.
    pub fn apply_impulse(&mut self, impulse: Vec2, point: Vec2) {
        self.velocity += impulse * self.inverse_mass;
        self.spin += (point - self.position).cross(impulse) * self.inverse_inertia;
    }

    /// Pushes its centre throughout the next step.
    pub fn apply_force(&mut self, force: Vec2) {
        FORCES.turn_on();
        self.force.linear += force;
    }

    /// Twists it throughout the next step.
    pub fn apply_torque(&mut self, torque: f32) {
        FORCES.turn_on();
        self.force.angular += torque;
    }

    /// Its position and angle `lag` (0 to 1) of a step ago, for drawing between steps.
    pub fn pose_before(&self, lag: f32) -> (Vec2, f32) {
        let [start, end] = self.poses;
        let position = self.position - (end.linear - start.linear) * lag;
        (position, self.angle - (end.angular - start.angular) * lag)
    }

    /// The share of the world's gravity that it feels.
    pub(super) fn gravity_share(&self) -> f32 {
        f32::from(self.is_dynamic()) * if GRAVITY_SCALES.is_on() { self.gravity_scale } else { 1.0 }
    }

    /// Whether it lets through what lies in the unit direction `outward` from it.
    pub(super) fn is_open_towards(&self, outward: Vec2) -> bool {
        /// The cosine of the steepest slope that a one-way platform's corner holds.
        const STEEPEST: f32 = 0.5;
        let side = self.solid_side;
        ONE_WAYS.is_on() && side != Vec2::ZERO && side.rotate(Vec2::from_angle(self.angle)).dot(outward) < STEEPEST
    }

    pub(super) fn restitution_with(&self, other: &Self) -> f32 {
        if BOUNCES.is_on() { min(self.restitution, other.restitution) } else { 0.0 }
    }

    /// The most that a motion moves any point of its core. A circle's spin moves none.
    pub(super) fn extent_of(&self, linear: Vec2, angular: f32) -> f32 {
        linear.length() + angular.abs() * self.reach
    }

    /// How it will have moved, `time` seconds into this substep.
    #[inline(always)]
    pub(super) fn motion_by(&self, time: f32) -> Motion {
        let linear = self.shift.linear + self.velocity * time;
        Motion { linear, angular: self.shift.angular + self.spin * time }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        self.shape.flaw.map_or(Ok(()), Err)?;
        // A sum is finite only if all of its terms are, and a negative number's root is NaN.
        let mut sum = (self.position.x + self.position.y + self.angle)
            + (self.velocity.x + self.velocity.y + self.spin)
            + (sqrt(self.restitution) + sqrt(self.static_friction) + sqrt(self.dynamic_friction))
            + (self.size() + self.inverse_mass + self.inverse_inertia);
        if DAMPING.is_on() {
            sum += sqrt(self.damping.0) + sqrt(self.damping.1);
        }
        if GRAVITY_SCALES.is_on() || ONE_WAYS.is_on() {
            sum += self.gravity_scale + self.solid_side.x;
        }
        if is_finite(sum) { Ok(()) } else { Err(Refusal::Number) }
    }
}

#[rustfmt::skip]
impl Body {
    /// Its handle, once it is in a world. One assigned over another learns it at the next step.
    pub fn id(&self) -> BodyId { self.id }
    /// Its shape, around its position and before turning.
    pub fn shape(&self) -> &Shape { &self.shape }
    /// Whether it is switched on, as it is at first.
    pub fn is_enabled(&self) -> bool { !(DISABLING.is_on() && self.is_disabled) }
    /// Whether [`Body::dynamic`] made it.
    pub fn is_dynamic(&self) -> bool { self.kind == Kind::Dynamic }
    /// Whether [`Body::fixed`] made it.
    pub fn is_fixed(&self) -> bool { self.kind == Kind::Fixed }
    /// Whether [`Body::kinematic`] made it.
    pub fn is_kinematic(&self) -> bool { KINEMATICS.is_on() && self.kind == Kind::Kinematic }
    /// Whether [`Body::sensor`] made it.
    pub fn is_sensor(&self) -> bool { SENSORS.is_on() && self.kind == Kind::Sensor }
    /// How fast the part of it at a point in the world moves.
    pub fn velocity_at(&self, point: Vec2) -> Vec2 { self.velocity + (point - self.position).perp() * self.spin }
    /// Its mass; infinite unless it is dynamic.
    pub fn mass(&self) -> f32 { 1.0 / self.inverse_mass }
    /// Its moment of inertia; infinite unless it is dynamic and free to turn.
    pub fn inertia(&self) -> f32 { 1.0 / self.inverse_inertia }

    pub(super) fn pose(&self) -> Motion { Motion { linear: self.position, angular: self.angle } }
    pub(super) fn pace(&self) -> Motion { Motion { linear: self.velocity, angular: self.spin } }
    pub(super) fn is_vacant(&self) -> bool { REMOVAL.is_on() && self.kind == Kind::Vacant }
    pub(super) fn is_in_play(&self) -> bool { !self.is_vacant() && self.is_enabled() }
    pub(super) fn either_senses(&self, other: &Self) -> bool { self.is_sensor() || other.is_sensor() }
    /// How far its surface reaches from its position.
    pub(super) fn size(&self) -> f32 { self.reach + self.shape.radius() }
}
