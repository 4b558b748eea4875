// How events become the Input of one step after another.
#include "harness.h"
#include "host/devices.h"

static Devices devices;
static InputState input;

static void begin(void) {
    devices_free(&devices);
    devices = (Devices){0};
    input = (InputState){0};
}

#define SEND(...) devices_take(&devices, &input, &(WindowEvent){__VA_ARGS__})

TEST(every_press_is_seen_once_however_frames_and_steps_fall) {
    uint64_t random = 1;
    for (int round = 0; round < 200; round++) {
        begin();
        int sent[4] = {0}, seen[4] = {0};
        bool is_down[4] = {0};
        for (int frame = 0; frame < 40 || devices.waiting.count || frame % 8; frame++) {
            for (uint64_t left = frame < 39 ? (random = hash_mix(random + 1)) % 7 : 0; left > 0;
                 left--) {
                const WindowEventKind downs[] = {WINDOW_KEY_DOWN, WINDOW_MOUSE_DOWN,
                                                 WINDOW_GAMEPAD_DOWN, WINDOW_TOUCH_DOWN},
                                      ups[] = {WINDOW_KEY_UP, WINDOW_MOUSE_UP, WINDOW_GAMEPAD_UP,
                                               WINDOW_TOUCH_UP};
                int device = (int)((random = hash_mix(random + 1)) % 4);
                sent[device] += is_down[device] = !is_down[device];
                SEND(is_down[device] ? downs[device] : ups[device], INPUT_KEY_W);
            }
            for (uint64_t steps = frame < 39 ? (random = hash_mix(random + 1)) % 3 : 2; steps > 0;
                 steps--) {
                seen[0] += input_keys_has(&input.pressed, INPUT_KEY_W);
                seen[1] += (int)input.mouse.pressed;
                seen[2] += (int)input.gamepads[0].pressed;
                seen[3] += input.touches[0].pressed;
                devices_advance(&devices, &input);
            }
        }
        seen[0] += input_keys_has(&input.pressed, INPUT_KEY_W), seen[1] += (int)input.mouse.pressed;
        seen[2] += (int)input.gamepads[0].pressed, seen[3] += input.touches[0].pressed;
        for (int device = 0; device < 4; device++) CHECK_INT(seen[device], sent[device]);
        CHECK(input_keys_has(&input.held, INPUT_KEY_W) == is_down[0] &&
              input.touches[0].held == is_down[3]);
    }
}

TEST(a_click_is_seen_where_it_was_made) {
    begin();
    SEND(WINDOW_MOUSE_DOWN, .x = 5);
    SEND(WINDOW_MOUSE_UP, .x = 5);
    SEND(WINDOW_MOUSE_MOVE, .x = 90, .dx = 85);
    CHECK(input.mouse.position.x == 5 && input.mouse.pressed && input.mouse.released);
    devices_advance(&devices, &input);
    CHECK(input.mouse.position.x == 90 && input.mouse.delta.x == 85 && !input.mouse.pressed);
}

TEST(text_and_keys_stay_in_order) {
    begin();
    devices_type(&devices, &input, TEXT("a\r\n\x01"));
    SEND(WINDOW_KEY_DOWN, INPUT_KEY_Backspace);
    CHECK(text_is(input_text_view(&input.text), "a ") &&
          !input_keys_has(&input.pressed, INPUT_KEY_Backspace));
    devices_advance(&devices, &input);
    CHECK(!input.text.bytes[0] && input_keys_has(&input.pressed, INPUT_KEY_Backspace));
}

TEST(fingers_keep_their_slots_and_a_ninth_is_ignored) {
    begin();
    for (uint64_t finger = 0; finger < 9; finger++)
        SEND(WINDOW_TOUCH_DOWN, .finger = 100 + finger, .x = (float)finger);
    devices_advance(&devices, &input);
    SEND(WINDOW_TOUCH_UP, .finger = 102, .x = 2);
    SEND(WINDOW_TOUCH_MOVE, .finger = 108, .x = 80);
    SEND(WINDOW_TOUCH_MOVE, .finger = 107, .x = 70);
    CHECK(input.touches[2].released && input.touches[2].position.x == 2 &&
          input.touches[7].position.x == 70);
    SEND(WINDOW_FOCUS_LOST);
    CHECK(!input.touches[7].held && input.touches[7].released);
}

TEST(a_sticks_dead_zone_is_round_and_leaves_no_jump) {
    begin();
    const InputGamepad *gamepad = &input.gamepads[1];
    SEND(WINDOW_GAMEPAD_ADDED, .slot = 1, .held = 1);
    CHECK(gamepad->connected && gamepad->held == 1 && !gamepad->pressed);
    SEND(WINDOW_GAMEPAD_AXIS, .slot = 1, .axis = WINDOW_LEFT_X, .value = 0.19f);
    CHECK(gamepad->left_stick.x == 0);
    SEND(WINDOW_GAMEPAD_AXIS, .slot = 1, .axis = WINDOW_LEFT_X, .value = 0.21f);
    CHECK_NEAR(gamepad->left_stick.x, 0.0125, 1e-6);
    SEND(WINDOW_GAMEPAD_AXIS, .slot = 1, .axis = WINDOW_LEFT_X, .value = 1);
    SEND(WINDOW_GAMEPAD_AXIS, .slot = 1, .axis = WINDOW_LEFT_Y, .value = -1);
    CHECK_NEAR(gamepad->left_stick.y, -sqrt(0.5), 1e-6);
    uint32_t pushed = 1u << INPUT_BUTTON_LeftStickRight | 1u << INPUT_BUTTON_LeftStickDown;
    CHECK_INT(gamepad->pressed, pushed);
    SEND(WINDOW_GAMEPAD_REMOVED, .slot = 1);
    CHECK(!gamepad->connected && gamepad->released == (pushed | 1) && gamepad->left_stick.x == 0);
    begin();
}
