// For the methods in float.rs.
export const { sin, cos, atan2 } = Math;
