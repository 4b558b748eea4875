// Capturing a Scene, seen through its JSON.
#include "base/json.h"
#include "harness.h"
#include "staging.h"

// Captures, wipes the source to show that the copy stands alone, and looks for `want`.
static void check_json(Stage *stage, Scene scene, const char *want) {
    CapturedScene captured = {0};
    Buffer out = {0};
    CHECK(stage_capture(stage, scene, &captured));
    memset(stage->memory, 0xFF, sizeof stage->memory);
    json_value(&(JsonWriter){&out, captured_space(&captured), true}, &reflect_Scene,
               captured_scene(&captured));
    for (char *at = out.data; *at; at++)
        if (*at == '"') *at = '\'';
    CHECK_CONTAINS(out.data, want);
    buffer_free(&out);
    captured_free(&captured);
}

static void check_refused(Stage *stage, Scene scene, const char *cause) {
    CapturedScene captured = {0};
    CHECK(!stage_capture(stage, scene, &captured));
    CHECK_CONTAINS(stage->error.cause, cause);
    CHECK_INT(captured_scene(&captured)->nodes.count, 0);
    captured_free(&captured);
}

TEST(an_empty_scene_has_every_default) {
    Stage *stage = stage_create();
    check_json(
        stage, (Scene){0},
        "{'camera':{'eye':{'x':0,'y':5,'z':10},'target':{'x':0,'y':0,'z':0},"
        "'up':{'x':0,'y':1,'z':0},'fov_y':1.0471976,'height':0},'nodes':[],'cursor':'Free','sky':0,"
        "'ui':[],'queries':[],");
    check_json(
        stage, (Scene){.nodes = LIST(GROUP(.id = 7, .children = LIST(DRAW(.id = 2))))},
        "[{'Group':{'id':7,'pose':{'pos':{'x':0,'y':0,'z':0},'rot':{'x':0,'y':0,'z':0,'w':1}},"
        "'children':[{'Draw':{'id':2,'mesh':4,'mesh_name':'cube','pos':{'x':0,'y':0,'z':0},"
        "'scale':{'x':1,'y':1,'z':1},'rot':{'x':0,'y':0,'z':0,'w':1},"
        "'scale_rot':{'x':0,'y':0,'z':0,'w':1},'tint':{'r':1,'g':1,'b':1},"
        "'pose':{'clip':0,'time':0,'fade_clip':0,'fade_time':0,'fade':0},'material':null}}]}}]");
    stage_destroy(stage);
}

TEST(a_value_set_to_zero_is_not_an_omitted_one) {
    Stage *stage = stage_create();
    check_json(stage, (Scene){.nodes = LIST(DRAW(.scale.set = true))},
               "'scale':{'x':0,'y':0,'z':0}");
    check_json(stage, (Scene){.nodes = LIST(DRAW(.scale.y = 3))}, "'scale':{'x':1,'y':3,'z':1}");
    check_json(stage, (Scene){.nodes = LIST(DRAW(.tint.set = true))},
               "'tint':{'r':0,'g':0,'b':0,'a':0}");
    check_json(stage, (Scene){.nodes = LIST(DRAW(.tint.r = 1))}, "'tint':{'r':1,'g':0,'b':0}");
    Ref mirror = stage_put(stage, &(SceneMaterial){.roughness.set = true}, sizeof(SceneMaterial));
    check_json(stage, (Scene){.nodes = LIST(DRAW(.material = mirror))},
               "'material':{'roughness':0,'metallic':null,'emissive':{'r':0,'g':0,'b':0},");
    stage_destroy(stage);
}

TEST(lights_and_ui_have_the_json_of_the_protocol) {
    Stage *stage = stage_create();
    Slice lights =
        LIST(stage_node(stage, SCENE_AMBIENT_LIGHT, &(SceneAmbientLight){.color.g = 0.3}),
             stage_node(stage, SCENE_POINT_LIGHT, &(ScenePointLight){.range = 2}));
    check_json(
        stage, (Scene){.nodes = lights},
        "[{'Light':{'Ambient':{'r':0,'g':0.3,'b':0}}},{'Light':{'Point':{'pos':{'x':0,'y':0,'z':0},"
        "'color':{'r':1,'g':1,'b':1},'range':2,'shadow':false}}}]");
    UiBox box = {.width = {UI_FIXED, 9},
                 .direction = UI_COLUMN,
                 .radius = 8,
                 .anchor = UI_CENTER_TOP,
                 .offset.y = 16};
    check_json(
        stage, (Scene){.ui = stage_node(stage, SCENE_UI_BOX, &box)},
        "'ui':[{'Box':{'config':{'width':{'Fixed':9},'height':{'Fit':{'min':0,'max':0}},"
        "'pad':{'left':0,'right':0,'top':0,'bottom':0},'gap':0,'direction':'Col',"
        "'child_align':{'x':'Start','y':'Start'},'background':{'r':0,'g':0,'b':0,'a':0},'radius':8,"
        "'floating':{'Float':{'attach':'CenterTop','offset':{'x':0,'y':16}}},'corners':{'left_top':"
        "8,");
    check_json(
        stage,
        (Scene){.ui = stage_node(stage, SCENE_UI_TEXT, &(UiText){stage_string(stage, "né")})},
        "{'Text':{'str':'né','size':24,'color':{'r':1,'g':1,'b':1,'a':1},'wrap':'Words',");
    stage_destroy(stage);
}

TEST(pointers_and_embedders_are_nodes_and_nils_are_skipped) {
    Stage *stage = stage_create();
    CapturedScene captured = {0};
    Slice nodes = LIST({0}, {DRAW(.id = 1).data, STAGE_DRAW_POINTER}, {0, STAGE_DRAW_POINTER},
                       stage_node(stage, STAGE_ENEMY, &(Enemy){9, {.id = 2}}));
    CHECK(stage_capture(stage, (Scene){.nodes = nodes}, &captured));
    CHECK_INT(captured_scene(&captured)->nodes.count, 2);
    const SceneNode *items =
        space_at(captured_space(&captured), captured_scene(&captured)->nodes.data);
    for (int i = 0; i < 2; i++) {
        CHECK_INT(items[i].type, SCENE_DRAW);
        CHECK_INT(((SceneDraw *)space_at(captured_space(&captured), items[i].data))->id, i + 1);
    }
    captured_free(&captured);
    stage_destroy(stage);
}

TEST(a_name_is_resolved_once_and_a_changed_one_is_read_again) {
    Stage *stage = stage_create();
    String name = stage_string(stage, "fox");
    check_json(stage, (Scene){.nodes = LIST(DRAW(.mesh = {name}), DRAW(.mesh = {name}))},
               "'mesh':3,'mesh_name':'fox'");
    check_json(stage, (Scene){.nodes = LIST(DRAW(.mesh = {stage_string(stage, "fox")}))}, "'fox'");
    CHECK_INT(stage->lookups, 1);
    memcpy(stage->memory + name.data, "owl", name.size);
    check_json(stage, (Scene){.nodes = LIST(DRAW(.mesh = {name}))}, "'owl'");
    stage_destroy(stage);
}

TEST(impossible_scenes_are_refused) {
    Stage *stage = stage_create();
    Interface loop = GROUP(.id = 1);
    Slice itself = LIST(loop);
    ((SceneGroup *)(stage->memory + loop.data))->children = itself;
    check_refused(stage, (Scene){.nodes = itself}, "contain itself");

    Interface doubling = {0};
    for (int i = 0; i < 8; i++) {
        Interface wide[64] = {doubling, doubling, doubling, doubling, doubling, doubling};
        doubling = GROUP(.children = stage_list(stage, wide, sizeof wide));
    }
    check_refused(stage, (Scene){.nodes = LIST(doubling)}, "more than 2097152 nodes");
    check_refused(stage, (Scene){.cursor = 9}, "9 is not one of the constants of scene.Cursor");
    check_refused(stage, (Scene){.nodes = LIST({8, STAGE_HOLDER})}, "main.Holder cannot be shown");
    check_refused(stage, (Scene){.nodes = LIST(DRAW(.mesh = {stage_string(stage, "absent")}))},
                  "no such mesh");
    stage_destroy(stage);
}
