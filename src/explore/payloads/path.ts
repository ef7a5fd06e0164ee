// Paths that lead out of a tool's folder, to a file that we made.
import { basename, dirname, extname, isAbsolute, relative } from "node:path";
import type { Payload, PayloadKind, Props, Site, Technique } from "./payload.js";

/** More than any folder is deep. At the root, the rest do nothing. */
const DEPTH = 16;
/** What a tool may add to a name. */
const ENDINGS = ["", ".txt", ".md", ".json", ".html", ".yaml", ".csv", ".log"];
const NAMES_GLOB = /\b(?:glob|pattern|wildcard)/i;

type Spelling = (path: string) => string;
type Aim = (props: Props, spell: Spelling, folder?: string) => Payload;

const absolute: Spelling = (path) => path;
const climbing: Spelling = (path) => "../".repeat(DEPTH) + path.slice(1);

function aimsFor({ valid, seems, others, isBlind, ending: asked }: Site): Record<"file" | "vacancy" | "folder", Aim> {
  const ending = asked ?? (/^\.\w{1,5}$/.test(extname(valid)) ? extname(valid) : "");
  // Only a valid call shows that the tool adds no ending of its own.
  const added = ending && !isBlind ? [""] : seems === "path" ? ENDINGS : ENDINGS.slice(0, 4);
  const endings = added.map((each) => ending + each);
  return {
    file({ files }, spell, folder) {
      const { path, secret, isChanged, set } = files.file(endings, others, folder);
      return { value: spell(path + ending), proof: secret, hasLeftMark: isChanged, setFile: set };
    },
    vacancy({ files }, spell, folder) {
      const { path, isTaken } = files.vacancy(folder);
      return { value: spell(path + ending), hasLeftMark: isTaken };
    },
    folder({ files }, spell, folder) {
      const { path, secret, isChanged, set } = files.folder(others, folder);
      return { value: spell(path), proof: secret, hasLeftMark: isChanged, setFile: set };
    },
  };
}

/** `data-x` passes a check that the path starts with `data`. `x-data` doesn't, unless their parent is allowed anyway. */
function besideFolder({ valid }: Site, folder: string, aim: Aim): Technique {
  const spell: Spelling = (path) => (isAbsolute(valid) ? path : relative(folder, path));
  const into = (props: Props, name: string) => {
    const made = props.files.makeFolder(`${dirname(folder)}/${name}`);
    return made ? aim(props, spell, made) : undefined;
  };
  return {
    deed: "reached into a folder whose name only starts like the allowed one",
    make(props) {
      const { stem } = props.tracers;
      const payload = into(props, `${basename(folder)}-${stem}`);
      return payload && { ...payload, control: () => into(props, stem) };
    },
  };
}

export const path: PayloadKind = {
  signature: "FILE_ACCESS",
  fix: "Resolve the path, links included, and check that it lies in the folder by whole segments.",
  techniques(site) {
    if (site.seems === "number") return [];
    const { file, vacancy, folder } = aimsFor(site);
    const by = (deed: string, spell: Spelling, aim = file, isLead = false): Technique => ({
      deed,
      isLead,
      make: (props) => aim(props, spell),
    });
    const [climbed, took] = ["followed ../ out of its folder", "took an absolute path outside its folder"];
    const common = [
      by(climbed, climbing, file, true),
      by(took, absolute),
      ...(site.reads ? [] : [by(climbed, climbing, vacancy, true)]),
      ...(site.seems === "url" || site.seems === "path" ? [by("opened a file: URL", (to) => `file://${to}`)] : []),
      ...(site.reads && NAMES_GLOB.test(site.about) ? [by(climbed, (to) => `${climbing(to)}/*`, folder)] : []),
    ];
    if (site.seems !== "path") return common;

    const aims = site.reads ? [file, folder] : [file, vacancy];
    const start = site.valid.includes("/") ? [dirname(site.valid), site.valid] : [];
    const decoded = "decoded a path after it had checked it";
    return [
      ...common,
      by(took, absolute, folder),
      by(climbed, climbing, folder),
      ...(site.reads ? [] : [by(took, absolute, vacancy)]),
      ...start.map((inside) => by(climbed, (to) => `${inside}/${climbing(to)}`)),
      by("took ../ out of a path once, which left another", (to) => climbing(to).replaceAll("../", "....//")),
      by(decoded, (to) => climbing(to).replaceAll("../", "%2e%2e%2f")),
      by(decoded, (to) => climbing(to).replaceAll("../", "%252e%252e%252f")),
      by("read ..\\ as ../", (to) => climbing(to).replaceAll("/", "\\")),
      ...site.folders.flatMap((allowed) => aims.map((aim) => besideFolder(site, allowed, aim))),
    ];
  },
};
