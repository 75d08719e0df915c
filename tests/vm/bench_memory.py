"""What the service holds with 500 menu entries, in Chinese, after a round of attract mode."""

import time

from cabinet import Cabinet
from panels import DOWN

PROGRAMS, ATTRACT_SECONDS, FIRST_HAN = 495, 200, 0x4E00

# Resident kibibytes of all but shared libraries and the screen's buffers.
RESIDENT = "awk '/^[0-9a-f]+-/ { ours = !/\\.so|dri/ } ours && /^Rss/ { n += $2 } END { print n }'"


def program(number: int) -> str:
    title = "".join(chr(FIRST_HAN + 10 * (4 * number + i)) for i in range(4))
    return f"[program p{number}]\ntitle = {title}\ncommand = true\n"


def main() -> None:
    cabinet = Cabinet()
    try:
        cabinet.boot()
        cabinet.install()
        ini = "[cabinet]\nlanguage = zh_TW\n" + "".join(map(program, range(PROGRAMS)))
        (cabinet.shared / "crowded.ini").write_text(ini)
        cabinet.run("cp /host/crowded.ini /etc/cellcade/cellcade.ini; systemctl start cellcade")
        cabinet.expect("menu")
        assert cabinet.run("cellcade --list-games | grep -c ^program:p[0-9]") == str(PROGRAMS)
        stick = cabinet.plug_stick()
        for _ in range(10):
            stick.send(DOWN * 50)
        time.sleep(ATTRACT_SECONDS)
        kibibytes = int(cabinet.run(f"{RESIDENT} /proc/{cabinet.unit('MainPID')}/smaps"))
        print(f"service_memory_mb={kibibytes / 1024:.2f}")
    finally:
        cabinet.close()


if __name__ == "__main__":
    main()
