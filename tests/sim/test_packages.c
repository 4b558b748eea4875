// The script packages that are derived from the engine's types.
#include "harness.h"
#include "sim/packages.h"

TEST(declarations_follow_the_descriptions) {
    Arena arena = {0};
    const EmbeddedFolder *packages = packages_build(&arena);
    const char *scene = embedded_find(packages, "pawl/scene/types.go").data;
    CHECK_CONTAINS(scene, "package scene\n\nimport \"pawl/color\"\nimport \"pawl/shape\"\nimport "
                          "\"pawl/sound\"\nimport "
                          "\"pawl/ui\"\nimport \"pawl/vec\"\n");
    CHECK_CONTAINS(scene, "// A Draw shows a mesh.\ntype Draw struct {\n");
    CHECK_CONTAINS(scene, "\tMaterial *Material\n");
    CHECK_CONTAINS(scene, "func (Draw) isNode() {}\n");
    CHECK_CONTAINS(embedded_find(packages, "pawl/input/types.go").data, "const W Key = 26\n");
    arena_free(&arena);
}

TEST(every_field_has_a_sentence_that_starts_with_its_name) {
    Arena arena = {0};
    ReflectTypeList types = packages_types(&arena);
    CHECK(types.count > 20);
    ARRAY_EACH (type, types)
        for (uint32_t i = 0; i < (*type)->field_count; i++) {
            const ReflectField *field = &(*type)->fields[i];
            CHECK(text_starts_with(text_of(field->doc), field->name));
            CHECK(text_ends_with(text_of(field->doc), "."));
        }
    arena_free(&arena);
}
