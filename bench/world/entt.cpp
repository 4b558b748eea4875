// The work of storage.c in EnTT, through a view, which is its usual way to iterate.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <entt/entity/registry.hpp>

struct Position {
    float x, y;
};

struct Velocity {
    float x, y;
};

template <typename Work> static void keep_least(double &least, size_t count, Work work) {
    auto started = std::chrono::steady_clock::now();
    work();
    std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - started;
    least = std::min(least, time.count() / static_cast<double>(count));
}

int main(int, char **argv) {
    size_t count = std::strtoul(argv[1], nullptr, 10);
    entt::registry registry;
    std::vector<entt::entity> entities(count);
    double create = 1e9, iterate = 1e9, destroy = 1e9;
    for (int round = 0; round < 9; round++) {
        keep_least(create, count, [&] {
            for (size_t i = 0; i < count; i++) {
                entities[i] = registry.create();
                registry.emplace<Position>(entities[i], static_cast<float>(i), 0.0f);
                registry.emplace<Velocity>(entities[i], 1.0f, 2.0f);
            }
        });
        for (int pass = 0; pass < 10; pass++)
            keep_least(iterate, count, [&] {
                registry.view<Position, const Velocity>().each([](Position &p, const Velocity &v) {
                    p.x += v.x * 0.5f;
                    p.y += v.y * 0.5f;
                });
            });
        if (registry.get<Position>(entities.back()).y != 10) std::abort();
        keep_least(destroy, count, [&] {
            for (entt::entity entity : entities) registry.destroy(entity);
        });
    }
    std::printf("%.3f %.3f %.3f\n", create, iterate, destroy);
}
