// What the Bridge knows of the UI: where things are, and where to click for one.
#include "base/suggest.h"
#include "host/bridge_call.h"
#include "layout/controls.h"

// While the editor is open, its UI is the one that is seen and worked.
static UiOperator *operator_of(Run *run) {
    return run->panels.is_shown ? run->panels.operator: & run->operator;
}

static Layout lay_out(const Call *call) {
    Run *run = call->run;
    return operator_lay_out(operator_of(run),
                            run->panels.is_shown ? run->panels.page : run_scene(run),
                            run_window_size(run));
}

static void write_rect(JsonWriter *reply, LayoutRect rect) {
    json_number(json_key(reply, "x"), rect.at[ACROSS]);
    json_number(json_key(reply, "y"), rect.at[DOWN]);
    json_number(json_key(reply, "width"), rect.size[ACROSS]);
    json_number(json_key(reply, "height"), rect.size[DOWN]);
}

// What is wholly clipped is left out.
static void write_command(const Call *call, const LayoutCommand *command) {
    JsonWriter *reply = call->reply;
    LayoutRect rect = {{command->x, command->y}, {command->width, command->height}};
    LayoutRect seen = layout_rect_clip(rect, command->clip);
    if (command->clip && !(seen.size[ACROSS] > 0 && seen.size[DOWN] > 0)) return;
    json_open(reply, '{');
    if (command->kind == LAYOUT_LINE) {
        json_string(json_key(reply, "text"), command->line.text);
        json_number(json_key(reply, "size"), command->line.size);
    }
    if (command->kind == LAYOUT_IMAGE)
        json_string(json_key(reply, "image"),
                    text_of(assets_name(call->run->screen.assets, command->image.id)));
    write_rect(reply, rect);
    json_close(reply, '}');
}

static void write_control(const Call *call, const LayoutRegion *region) {
    JsonWriter *reply = call->reply;
    json_open(reply, '{');
    json_string(json_key(reply, "tag"), region->name);
    json_string(json_key(reply, "kind"),
                text_of(strchr(scene_variants[region->type]->name, '.') + 1));
    write_rect(reply, region->rect);
    json_bool(json_key(reply, "enabled"), region->tag && !region->is_covered);
    json_bool(json_key(reply, "focused"),
              region->tag && region->tag == operator_of(call->run)->state.focused);
    if (region->scroll.key) json_number(json_key(reply, "scrolled"), region->scroll.offset);
    json_close(reply, '}');
}

bool op_ui(const Call *call) {
    static const char *const keys[] = {
        [LAYOUT_BOX] = "boxes", [LAYOUT_LINE] = "texts", [LAYOUT_IMAGE] = "images"};
    Layout layout = lay_out(call);
    call_write_steps(call);
    json_number(json_key(call->reply, "width"), run_window_size(call->run).x);
    json_number(json_key(call->reply, "height"), run_window_size(call->run).y);
    for (LayoutKind kind = 0; kind < COUNT_OF(keys); kind++) {
        json_open(json_key(call->reply, keys[kind]), '[');
        ARRAY_EACH (command, layout.commands)
            if (command->kind == kind) write_command(call, command);
        json_close(call->reply, ']');
    }
    json_open(json_key(call->reply, "controls"), '[');
    ARRAY_EACH (region, layout.regions)
        if (region->name.size) write_control(call, region);
    json_close(call->reply, ']');
    return true;
}

// A search for the control to click. Each name it passes might be the one that was meant.
typedef struct Search {
    Space space;
    Suggestion name;
    int64_t item; // of a List, or -1
} Search;

static bool matches(Search *search, Text text) {
    suggestion_consider(&search->name, text);
    return text_equal(text, search->name.wanted);
}

static bool shows(Search *search, uint32_t type, const void *element) {
    Space space = search->space;
    switch (type) {
    case SCENE_UI_TEXT: return matches(search, space_text(space, ((const UiText *)element)->text));
    case SCENE_UI_BUTTON:
        return matches(search, space_text(space, ((const UiButton *)element)->text));
    case SCENE_UI_TOGGLE:
        return matches(search, space_text(space, ((const UiToggle *)element)->text));
    case SCENE_UI_LIST: {
        UiItems items = ((const UiList *)element)->items;
        for (search->item = 0; search->item < items.count; search->item++)
            if (matches(search, space_text(space, ((const String *)space_at(
                                                      space, items.data))[search->item])))
                return true;
        search->item = -1;
        return false;
    }
    case SCENE_UI_BOX: {
        UiElements children = ((const UiBox *)element)->children;
        const UiElement *child = space_at(space, children.data);
        for (uint32_t i = 0; i < children.count; i++)
            if ((child[i].type == SCENE_UI_TEXT || child[i].type == SCENE_UI_BOX) &&
                shows(search, child[i].type, space_at(space, child[i].data)))
                return true;
        return false;
    }
    default: return false;
    }
}

// By tag, and failing that by text; the topmost of either. Returns its place, or -1.
static int64_t find_control(Search *search, const Layout *layout) {
    const LayoutRegion *regions = layout->regions.items;
    for (uint32_t i = layout->regions.count; i-- > 0;)
        if (matches(search, regions[i].name)) return i;
    for (uint32_t i = layout->regions.count; i-- > 0;)
        if ((regions[i].tag || regions[i].type != SCENE_UI_BOX) &&
            shows(search, regions[i].type, regions[i].element))
            return i;
    return -1;
}

static LayoutRect target_in(const LayoutRegion *region, int64_t item) {
    return item >= 0 ? operator_list_row(region, item) : region->rect;
}

bool call_find_click(const Call *call, Text name, Vector2 *at) {
    UiOperator *operator= operator_of(call->run);
    const Json *value = json_member(call->request, "value");
    Layout layout = lay_out(call);
    Search search = {layout.space, {name}, -1};
    int64_t index = name.size ? find_control(&search, &layout) : -1;
    if (index < 0 && search.name.best.data)
        return error_set(call->error,
                         "no control has the tag or text \"%.200s\"; did you mean \"%.*s\"?",
                         name.data, TEXT_ARGUMENTS(search.name.best));
    if (index < 0)
        return error_set(call->error,
                         "no control has the tag or text \"%.200s\"; the ui op lists them",
                         name.data);
    const LayoutRegion *region = &layout.regions.items[index];
    if (!region->tag)
        return error_set(call->error, "\"%.200s\" is disabled, or has no Tag", name.data);
    if (value && (value->kind != JSON_NUMBER || region->type != SCENE_UI_SLIDER))
        return error_set(call->error, "\"value\" must be a number, and is only for a Slider");

    UiState before = operator->state;
    operator_reveal(operator, & layout, region, target_in(region, search.item));
    layout = lay_out(call);
    region = &layout.regions.items[index];
    LayoutRect seen = layout_rect_clip(target_in(region, search.item), &region->seen);
    *at = layout_rect_middle(&seen);
    if (region->type == SCENE_UI_FIELD)
        at->x = seen.at[ACROSS] + seen.size[ACROSS] - 1; // the caret goes to the end
    if (region->type == SCENE_UI_SLIDER) {
        const UiSlider *slider = region->element;
        at->x = region->inner.at[ACROSS] +
                region->inner.size[ACROSS] *
                    control_slider_share(slider, value ? value->number : slider->value);
    }
    Vector2 window = run_window_size(call->run);
    if (operator_region_at(&layout, *at) == region &&
        layout_rect_holds(&(LayoutRect){.size = {(float)window.x, (float)window.y}}, *at))
        return true;
    operator->state = before;
    return error_set(call->error, "\"%.200s\" is under something else, or outside the window",
                     name.data);
}
