// The glyphs, and how they are read. A point is two digits, x and y, where a to g are 10 to 16. X
// runs from 0 to 8. Capitals start at y 0 and small letters at 4; the baseline is c, and descenders
// reach g. A point after ~ is a quadratic curve's control, and between two of those the curve
// passes half way. A space lifts the pen.
#include "paint/lettering.h"

#define LEFT_BOWL "86~8444~0408~0c4c~8c8a"
#define RIGHT_BOWL "06~0444~8488~8c4c~0c0a"
#define OVAL "40~808488~8c4c~0c0804~0040"
#define HEAD "0c0040~80~874707"

// clang-format off
static const char *const glyphs['~' - ' ' + 1] = {
    /*   */ "", "4047 4b4c", "2023 6063", "302c 706c 1484 0878",
    /* $ */ "72~6141~11~1646~76~7b4b~2b1a 404d", "800c 10~30~34~04~0010 7c~5c~58~88~8c7c",
    /* & */ "8c24~11~20~60~64~06~0c3c~7c87", "4043", "60~23~296d", "20~63~692d",
    /* * */ "4248 1377 7317", "434b 0787", "4b~4d3e", "1777", "4b4c", "701d",
    /* 0 */ (OVAL " 5438"), "12404c 1c7c", "02~1040~80~85560c8c", "02~1040~80~864636 46~86~8c4c~1c0a",
    /* 4 */ "6c600989", "801005~2444~8488~8c4c~1c0a", "71~6040~000508~0c4c~8c~8545~1508",
    /* 7 */ "00803c", "46~16~1040~70~7646~06~0c4c~8c~8646", "1b~2c4c~8c8784~8040~00~0747~7784",
    /* : */ "4445 4b4c", "4445 4b~4d3e", "73177b", "1575 1979", "13771b", "12~2040~70~74~4648 4b4c",
    /* @ */ "65~54~24~29~6965 64~69~8985~8040~000508~0c4c7c",
    /* A */ "0c408c 1878", "0c0040~70~764606 46~86~8c4c0c", "82~7040~000408~0c4c~7c8a",
    /* D */ "0c0030~808587~8c3c0c", "80000c8c 0666", "80000c 0666", "82~7040~000408~0c4c~8c888757",
    /* H */ "000c 808c 0686", "1070 404c 1c7c", "307078~7c4c~1c0a", "000c 7007 258c", "000c8c",
    /* M */ "0c0047808c", "0c008c80", OVAL, HEAD, (OVAL " 598d"), (HEAD " 478c"),
    /* S */ "82~7040~00~0546~87~8c4c~1c0a", "0080 404c", "0008~0c4c~8c8880", "004c80",
    /* W */ "002c456c80", "008c 800c", "004780 474c", "00800c8c", "60303d6d", "107d", "20505d2d",
    /* ^ */ "144074", "0e8e", "3052",
    /* a */ "15~2444~84878c 8747~07~0c3c~7c89", ("000c " RIGHT_BOWL), "85~7444~0408~0c4c~7c8b",
    /* d */ ("808c " LEFT_BOWL), "0888~8444~0408~0c4c~6c7b", "8060~30333c 0474",
    /* g */ ("848c~8g4g~2g1f " LEFT_BOWL), "000c 07~1444~84878c", "14444c 1c7c 4041", "24646d~6g3g1g 6061",
    /* k */ "101c 7419 388c", "10404a~4c6c8c", "040c 06~04~44464c 46~44~84868c",
    /* n */ "040c 07~1444~84878c", "44~8488~8c4c~0c08~0444", ("040g " RIGHT_BOWL), ("848g " LEFT_BOWL),
    /* r */ "141c 18~2454~7485", "75~6444~04~0848~88~8c4c~1c0b", "3139~3c6c8c 0474",
    /* u */ "0409~0c4c~7c89 848c", "044c84", "042c476c84", "048c 840c", "044c 843e~2g0g",
    /* z */ "04840c8c", "70~4043~4616~464a~4d7d", "404e", "10~4043~4676~464a~4d1d", "07~24~6a87",
};
// clang-format on

static double coordinate(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static Vector2 read_point(const char *digits, const PaintMap *place) {
    return paint_map_point(place, (Vector2){coordinate(digits[0]), coordinate(digits[1])});
}

void lettering_add(Outliner *outliner, const Pen *pen, const PaintMap *place, uint32_t character) {
    const char *at = character >= ' ' && character <= '~' ? glyphs[character - ' '] : "00808c0c00";
    double stretch = paint_map_stretch(&pen->map);
    while (*at) {
        if (*at == ' ') {
            stroke_spine(outliner, pen, false);
            at++;
        } else if (*at != '~') {
            ARRAY_PUSH(outliner->spine, read_point(at, place));
            at += 2;
        } else {
            Vector2 control = read_point(at + 1, place);
            at += 3;
            Vector2 to = read_point(at + (*at == '~'), place);
            if (*at == '~') to = vector2_along(to, vector2_subtract(control, to), 0.5);
            outline_bend(outliner, control, to, stretch);
        }
    }
    stroke_spine(outliner, pen, false);
}
