// The wasm instructions that the packer tells apart. Those that ship stand alone, so that the minifier folds them.

export const NOP = 1;
export const ELSE = 5;
export const END = 11;
export const RETURN = 15;
export const SELECT = 27;
export const GET = 32;
export const SET = 33;
export const TEE = 34;
export const I32_LOAD = 40;
export const I32_STORE = 54;
export const MEMORY_SIZE = 63;
export const I64_CONST = 66;
export const F32_CONST = 67;
export const F64_CONST = 68;
export const I32_EQZ = 69;
export const F32_ABS = 139;
export const F32_SQRT = 145;
export const I32_WRAP = 167;

export const [UNREACHABLE, BLOCK, LOOP, IF] = [0, 2, 3, 4];
export const [BR, BR_IF, BR_TABLE, CALL, CALL_INDIRECT] = [12, 13, 14, 16, 17];
export const [DROP, TYPED_SELECT, TABLE_SET, I64_STORE, F32_STORE, I32_CONST] = [26, 28, 38, 55, 56, 65];
export const [LAST_NUMERIC, REF_NULL, REF_IS_NULL, REF_FUNC, PREFIX] = [196, 208, 209, 210, 252];

/** SIMD instructions follow this with a number, such as these. */
export const VECTOR_PREFIX = 253;
export const [V128_STORE, V128_CONST, SHUFFLE, F32X4_SPLAT] = [11, 12, 13, 19];
export const [FIRST_LANE_OP, F32X4_EXTRACT_LANE, LAST_LANE_OP] = [21, 31, 34];
export const [V128_LOAD_LANE, V128_STORE_LANE, V128_LOAD_ZERO, LAST_VECTOR_ACCESS] = [84, 88, 92, 93];
