// Reads adb's list of devices, and has it start a game.
#include "ship/adb.h"

#include <stdio.h>

#include "base/number.h"
#include "platform/process.h"
#include "ship/shipment.h"

typedef struct Device {
    const char *serial, *state, *model;
} Device;

typedef ARRAY(Device) DeviceList;

static const char *word_at(Arena *arena, const char *at) {
    at += strspn(at, " \t");
    return text_copy(arena, (Text){at, strcspn(at, " \t\r")});
}

static bool list_devices(Arena *arena, DeviceList *devices, Error *error) {
    Buffer output = {0};
    bool succeeded = tool_run(TOOL_WORDS("adb", "devices", "-l"), &output, error);
    const char *at = succeeded ? strstr(buffer_view(&output).data, "List of devices") : NULL;
    while (at && (at = strchr(at, '\n'))) {
        at++;
        const char *line = text_copy(arena, (Text){at, strcspn(at, "\n")}),
                   *model = strstr(line, " model:");
        const char *serial = word_at(arena, line);
        if (*serial && *serial != '*')
            ARRAY_PUSH_IN(arena, *devices,
                          {serial, word_at(arena, line + strlen(serial)),
                           model ? word_at(arena, model + strlen(" model:")) : ""});
    }
    buffer_free(&output);
    return succeeded;
}

static void print_devices(DeviceList devices) {
    ARRAY_EACH (device, devices)
        fprintf(stderr, "  %d  %s  %s  %s\n", (int)(device - devices.items + 1), device->serial,
                device->model, device->state);
}

// A serial may be all digits, so it comes before a number.
static const Device *find(DeviceList devices, const char *wanted) {
    const Device *by_model = NULL;
    int models = 0;
    ARRAY_EACH (device, devices) {
        if (strcmp(device->serial, wanted) == 0) return device;
        if (*wanted && strcmp(device->model, wanted) == 0) by_model = device, models++;
    }
    uint64_t number;
    if (number_parse_unsigned(text_of(wanted), &number) == NUMBER_OK && number >= 1 &&
        number <= devices.count)
        return &devices.items[number - 1];
    return models == 1 ? by_model : NULL;
}

static const char *ask(Arena *arena) {
    char line[256];
    fputs("Which device? ", stderr);
    return fgets(line, sizeof line, stdin) ? text_copy(arena, (Text){line, strcspn(line, "\r\n")})
                                           : NULL;
}

const char *adb_choose(const char *wanted, Arena *arena, Error *error) {
    DeviceList devices = {0};
    if (!list_devices(arena, &devices, error)) return NULL;
    const Device *device = wanted               ? find(devices, wanted)
                           : devices.count == 1 ? devices.items
                                                : NULL;
    if (!device) print_devices(devices);
    if (!wanted && devices.count > 1 && standard_error_is_terminal() && (wanted = ask(arena)))
        device = find(devices, wanted);
    if (device && strcmp(device->state, "device") == 0) return device->serial;
    if (devices.count == 0)
        error_set(error,
                  "no Android device is attached; plug one in, with USB debugging turned on");
    else if (device)
        error_set(
            error,
            "adb says that %s is \"%s\"; unlock it, and allow USB debugging from this computer",
            device->serial, device->state);
    else if (wanted)
        error_set(error,
                  "no one device is \"%s\"; give --device a number or a serial from the list",
                  wanted);
    else
        error_set(error,
                  "%u devices are attached; give --device a number or a serial from the list",
                  devices.count);
    return NULL;
}

bool adb_play(const char *serial, const Shipped *package, Arena *arena, Error *error) {
    if (!shipment_run(
            TOOL_WORDS("adb", "-s", serial, "install", "-r", path_resolve(arena, package->path)),
            error))
        return error_set(error,
                         "%s did not take the package; if it has this game under another key or a "
                         "later release, "
                         "remove that with: adb uninstall %s",
                         serial, package->id);
    // The log is read from just before the start, so that none of the game's lines is missed.
    const char *script = text_format(
        arena,
        "since=$(date '+%%m-%%d %%H:%%M:%%S.000') && am start -S -n %s/android.app.NativeActivity"
        " && logcat -T \"$since\" -v raw -s pawl AndroidRuntime DEBUG",
        package->id);
    Child shell;
    return (child_start(TOOL_WORDS("adb", "-s", serial, "shell", script), &shell, error) &&
            child_finish(&shell)) ||
           error_set(error, "adb could not start the game on %s, or has lost the device", serial);
}
