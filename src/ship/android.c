// A game as a signed APK, by way of aapt, zipalign and apksigner.
#include <inttypes.h>
#include <stdlib.h>

#include "platform/file_chores.h"
#include "platform/process.h"
#include "platform/system.h"
#include "runtime/cargo.h"
#include "ship/shipment.h"

#define PASSWORD_VARIABLE "PAWL_KEYSTORE_PASSWORD"
#define TEST_PASSWORD "android" // as the SDK's own debug key has

// After XML's escapes, aapt reads its own, and a first @ or ? as a reference.
static const char *escape_label(Arena *arena, const char *title) {
    char *label = arena_allocate(arena, 2 * strlen(title) + 1), *end = label;
    for (const char *at = title; *at; at++) {
        if (*at == '\\' || (at == title && strchr("@?", *at))) *end++ = '\\';
        *end++ = *at;
    }
    return shipment_escape(arena, label);
}

static bool lay_out(Shipment *self, Error *error) {
    Arena *arena = self->arena;
    bool is_upright = self->settings.height > self->settings.width;
    Text manifest = shipment_fill(
        arena, "AndroidManifest.xml",
        (const char *[]){"id", self->shipped->id, "title", escape_label(arena, self->title),
                         "release", text_format(arena, "%" PRIu64, self->order->release),
                         "orientation", is_upright ? "sensorPortrait" : "sensorLandscape", NULL});
    EmbeddedFile icon = {"res/mipmap/icon.png", self->icon};
    if (icon.contents.size == 0)
        icon = (EmbeddedFile){"res/mipmap/icon.xml", shipment_fill(arena, "icon.xml", NULL)};
    const EmbeddedFile files[] = {{"AndroidManifest.xml", manifest},
                                  {"raw/lib/arm64-v8a/libgame.so", self->program},
                                  {"assets/" CARGO_FILE, self->cargo},
                                  icon};
    for (const EmbeddedFile *file = files; file < files + COUNT_OF(files); file++)
        if (!shipment_write(path_join(arena, self->work, file->path), file->contents, error))
            return false;
    return true;
}

// The same key is kept for the user, since Android updates an app only under the key that it had.
static const char *need_test_key(Shipment *self, Error *error) {
    const char *data = system_data_folder(self->arena);
    if (!data)
        return error_set(error, "signing needs a key: set PAWL_KEYSTORE, or HOME for a test key"),
               NULL;
    const char *store = path_join(self->arena, data, "pawl/android-test.keystore");
    if (path_kind(store) == PATH_FILE) return store;
    const char *fresh = path_join(self->arena, self->work, "fresh.keystore");
    Text key;
    bool succeeded =
        shipment_run(TOOL_WORDS("keytool", "-genkeypair", "-keystore", fresh, "-storepass",
                                TEST_PASSWORD, "-alias", "pawl", "-keyalg", "RSA", "-keysize",
                                "2048", "-validity", "18000", "-dname", "CN=Pawl test key"),
                     error) &&
        file_read(fresh, PACK_MOST_BYTES, self->arena, &key, error) &&
        (file_write_new(store, key, error) || path_kind(store) == PATH_FILE);
    return succeeded ? store : NULL;
}

static bool sign(Shipment *self, const char *package, Error *error) {
    const char *store = getenv("PAWL_KEYSTORE"), *alias = getenv("PAWL_KEY_ALIAS"),
               *password = "env:" PASSWORD_VARIABLE;
    if (store && !getenv(PASSWORD_VARIABLE))
        return error_set(error, "PAWL_KEYSTORE is set, so " PASSWORD_VARIABLE " must be too");
    if (store && path_kind(store) != PATH_FILE)
        return error_set(error, "PAWL_KEYSTORE names %s, which is no file", store);
    if (!store) {
        if (!(store = need_test_key(self, error))) return false;
        alias = NULL, password = "pass:" TEST_PASSWORD;
    }
    // With no alias, the words end after the package.
    return shipment_run(TOOL_WORDS("apksigner", "sign", "--ks", store, "--ks-pass", password,
                                   "--in", package, alias ? "--ks-key-alias" : NULL, alias),
                        error);
}

bool ship_package(Shipment *self, Error *error) {
    Arena *arena = self->arena;
    const char *path = text_format(arena, "%s/%s.apk", self->order->out, self->name);
    if (path_kind(path) != PATH_MISSING && !shipment_is_build(path))
        return shipment_refuse(path, error);
    const char *plain = path_join(arena, self->work, "plain.apk"),
               *aligned = path_join(arena, self->work, "aligned.apk");
    const char *framework = getenv("PAWL_ANDROID_JAR");
    Text package;
    // The cargo is stored as it is, so that Android can map it.
    bool succeeded =
        lay_out(self, error) &&
        shipment_run(
            TOOL_WORDS(
                "aapt", "package", "-M", path_join(arena, self->work, "AndroidManifest.xml"), "-I",
                framework ? framework : "/usr/share/android-framework-res/framework-res.apk", "-S",
                path_join(arena, self->work, "res"), "-A", path_join(arena, self->work, "assets"),
                "-0", "pawl", "-0", "arsc", "-F", plain, path_join(arena, self->work, "raw")),
            error) &&
        shipment_run(TOOL_WORDS("zipalign", "4", plain, aligned), error) &&
        sign(self, aligned, error) && file_read(aligned, PACK_MOST_BYTES, arena, &package, error) &&
        file_write(path, package, error);
    self->shipped->path = path;
    self->shipped->size = succeeded ? package.size : 0;
    return succeeded;
}
