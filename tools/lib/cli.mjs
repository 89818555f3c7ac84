// What the command-line tools share.

/** Runs a tool, and shows a failure without its stack trace. @param {(...commandLine: string[]) => unknown} tool */
export async function main(tool) {
  try {
    await tool(...process.argv.slice(2));
  } catch (error) {
    console.error(`error: ${error instanceof Error ? error.message : error}`);
    process.exit(1);
  }
}

/** 13312 as "13,312". @param {number} count */
export const grouped = (count) => count.toLocaleString('en-US');
