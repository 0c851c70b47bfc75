import { execFileSync } from "node:child_process";

/** Tests call the built command and library, so they must see today's source. */
export default function build() {
  execFileSync("npm", ["run", "--silent", "build"], { stdio: "inherit" });
}
