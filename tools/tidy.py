#!/usr/bin/env python3
"""Runs clang-tidy on every source file in a build folder's list, or on those given.

Most of its time goes to the same headers, so files that are compiled alike are checked together, as one that includes
them all. If they will not compile together, they are checked one by one.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

MOST_TOGETHER = 20

# Clang cannot read g++'s precompiled header, and without it a missing #include is found.
LEFT_OUT = re.compile(r"-Werror|-Wshadow|-Winvalid-pch|-include \S*cmake_pch\S*|-o \S+|-c .*$")


def private_names(file):
    """What a formatted file declares in its unnamed namespaces."""
    names = set()
    for body in re.findall(r"^namespace \{$(.*?)^\} // namespace$", file.read_text(), re.M | re.S):
        for line in re.findall(r"^(?!template|TEST_CASE|namespace)[A-Za-z].*", body, re.M):
            while re.search(r"<[^<>]*>", line):
                line = re.sub(r"<[^<>]*>", "", line)
            names.update(re.findall(r"(\w+)(?: final)?(?: :(?!:)| ?[({=;])", line)[:1])
    return names


def batches(commands):
    """Lists of files with the same flags and no private name in common, each with its flags."""
    found = []
    for file, flags in sorted(commands.items()):
        names = private_names(file)
        fits = (b for b in found if b["flags"] == flags and len(b["files"]) < MOST_TOGETHER and not b["names"] & names)
        batch = next(fits, None)
        if batch is None:
            found.append(batch := {"flags": flags, "files": [], "names": set()})
        batch["files"].append(file)
        batch["names"] |= names
    return sorted(((b["files"], b["flags"]) for b in found), key=lambda batch: -len(batch[0]))


def findings(files, flags, merged):
    """What clang-tidy has to say; nothing if all is well."""
    merged.write_text("".join(f'#include "{file}" // NOLINT(bugprone-suspicious-include)\n' for file in files))
    source = merged if len(files) > 1 else files[0]
    config = Path(__file__).resolve().parent.parent / ".clang-tidy"
    command = ["clang-tidy-22", "--quiet", f"--config-file={config}", source, "--", *flags]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if len(files) > 1 and (clash := re.search(r".*\[clang-diagnostic-error\]", done.stdout)):
        print(f"Checking {len(files)} files one by one, because of {clash[0]}", file=sys.stderr)
        return "".join(findings([file], flags, merged) for file in files)
    return f"{done.stdout}clang-tidy failed on {source}\n" if done.returncode else ""


def main(build, *chosen):
    wanted = {Path(file).resolve() for file in chosen}
    commands = {}
    for entry in json.loads((Path(build) / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        if file.suffix == ".cpp" and (not wanted or file in wanted):
            commands[file] = shlex.split(LEFT_OUT.sub("", entry["command"]))[1:]
    folder = Path(build).resolve() / "tidy"
    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        jobs = [pool.submit(findings, *batch, folder / f"{n}.cpp") for n, batch in enumerate(batches(commands))]
        text = "".join(job.result() for job in jobs)
    print(text, end="")
    return 1 if text else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
