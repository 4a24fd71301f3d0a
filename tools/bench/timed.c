/* timed ROW SEED: times one row of the table (raster, raster-sdl or frame) at both sizes and
 * depths, and prints "ROW OURS PEER CASE" for each, in nanoseconds a frame.
 *
 * Ours and the peer take turns, and each piece of work keeps the least CPU time of several rounds.
 */
#include "base/random.h"
#include "raster/rect.h"
#include "renderer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Whole frames come from many matches in turn, so that no branch predictor can learn them. */
    MATCH_COUNT = 20,
    FRAMES_PER_MATCH = 10,
    FRAME_COUNT = MATCH_COUNT * FRAMES_PER_MATCH,
    TICKS_BETWEEN_FRAMES = 331,
    /* Play is timed in stretches of frames. */
    STRETCH = 60,
};

typedef struct {
    int32_t width, height;
    Depth depth;
} Format;

typedef struct {
    double ours, peer; /* nanoseconds a frame */
} Times;

static void keep_least(int64_t *least, int64_t since) {
    int64_t time = cpu_nanoseconds() - since;
    *least = *least == 0 || time < *least ? time : *least;
}

static double mean(const int64_t *times, int32_t count) {
    int64_t sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += times[i];
    }
    return (double)sum / count;
}

static void time_lists(const Renderer *renderer, const PolygonList *lists, int32_t count,
                       int64_t *least) {
    for (int32_t i = 0; i < count; i++) {
        require(lists[i].corner_count <= RENDERER_CORNER_MAX, "a frame has too many corners");
        renderer->prepare(&lists[i]);
        int64_t start = cpu_nanoseconds();
        renderer->draw(&lists[i]);
        keep_least(&least[i], start);
    }
}

static Colour colour_at(const Frame *frame, int32_t x, int32_t y) {
    if (frame->depth == DEPTH_16) {
        return ((const uint16_t *)frame_row(frame, y))[x];
    }
    return COLOUR_HEX(((const uint32_t *)frame_row(frame, y))[x]);
}

static bool has_colour(const Frame *frame, Rect within, Colour colour) {
    within = rect_intersection(within, frame_rect(frame));
    for (int32_t y = within.top; y < within.bottom; y++) {
        for (int32_t x = within.left; x < within.right; x++) {
            if (colour_at(frame, x, y) == colour) {
                return true;
            }
        }
    }
    return false;
}

static void require_same_picture(const Renderer *peer, const Frame *theirs, const Frame *ours,
                                 const PolygonList *list) {
    RENDERER_OURS.prepare(list);
    RENDERER_OURS.draw(list);
    peer->prepare(list);
    peer->draw(list);
    int32_t strays = 0;
    Rect around = {-peer->reach, -peer->reach, peer->reach + 1, peer->reach + 1};
    for (int32_t y = 0; y < ours->height; y++) {
        for (int32_t x = 0; x < ours->width; x++) {
            Colour colour = colour_at(theirs, x, y);
            strays += colour != colour_at(ours, x, y) &&
                      !has_colour(ours, rect_moved(around, x, y), colour);
        }
    }
    require(strays <= ours->width * ours->height * peer->strays_max / 10000,
            "%s drew another picture at %dx%d: %d pixels differ", peer->name, ours->width,
            ours->height, strays);
}

static void gather_frames(PolygonList lists[FRAME_COUNT], Format format, uint32_t seed) {
    Display display = display_create(format.width, format.height, format.depth);
    for (int32_t match = 0; match < MATCH_COUNT; match++) {
        static Game game;
        game_start(&game, match % ISLAND_COUNT + 1, random_hash(seed, (uint32_t)match));
        for (int32_t frame = 0; frame < FRAMES_PER_MATCH; frame++) {
            for (int32_t tick = 0; tick < TICKS_BETWEEN_FRAMES && game_step(&game); tick++) {
            }
            lists[frame * MATCH_COUNT + match] = polygon_list_of(&display, &game.match);
        }
    }
    display_destroy(&display);
}

static Times time_raster(const Renderer *peer, const Frame *theirs, const Frame *ours,
                         uint32_t seed) {
    PolygonList lists[FRAME_COUNT];
    gather_frames(lists, (Format){ours->width, ours->height, ours->depth}, seed);
    int64_t our_times[FRAME_COUNT] = {0};
    int64_t peer_times[FRAME_COUNT] = {0};
    for (int32_t round = 0; round < peer->rounds; round++) {
        time_lists(&RENDERER_OURS, lists, FRAME_COUNT, our_times);
        time_lists(peer, lists, FRAME_COUNT, peer_times);
    }
    for (int32_t i = 0; i < FRAME_COUNT; i++) {
        require_same_picture(peer, theirs, ours, &lists[i]);
        polygon_list_destroy(&lists[i]);
    }
    return (Times){mean(our_times, FRAME_COUNT), mean(peer_times, FRAME_COUNT)};
}

/* Runs and draws the commands' ticks, as a player's machine would. */
static void time_play(const Display *display, const Match *before, const Command *commands,
                      int32_t count, int64_t *least) {
    static Match match;
    match = *before;
    display_draw(display, &match, false);
    for (int32_t i = 0; i < count; i++) {
        int64_t start = cpu_nanoseconds();
        match_tick(&match, commands[i]);
        display_draw(display, &match, false);
        keep_least(&least[i], start);
    }
}

/* Ours plays every tick of a match. The peer, whose cost hardly varies, fills a few frames of each
 * stretch. */
static Times time_frame(const Renderer *peer, const Frame *theirs, const Frame *ours,
                        uint32_t seed) {
    enum { PEER_FRAMES = 6, PLAY_ROUNDS = 3 };
    Display played = display_create(ours->width, ours->height, ours->depth);
    Display listed = display_create(ours->width, ours->height, ours->depth);
    static Game game;
    static Match before;
    game_start(&game, ISLAND_COUNT, seed);
    game_step(&game);
    Times sum = {0};
    int32_t stretches = 0;
    for (; !match_over(&game.match); stretches++) {
        before = game.match;
        Command commands[STRETCH];
        PolygonList lists[PEER_FRAMES];
        for (int32_t i = 0; i < STRETCH; i++) {
            commands[i] = bot_command(&game.bot, &game.match);
            match_tick(&game.match, commands[i]);
            if (i % (STRETCH / PEER_FRAMES) == 0) {
                lists[i / (STRETCH / PEER_FRAMES)] = polygon_list_of(&listed, &game.match);
            }
        }
        int64_t our_times[STRETCH] = {0};
        int64_t peer_times[PEER_FRAMES] = {0};
        for (int32_t round = 0; round < PLAY_ROUNDS; round++) {
            time_play(&played, &before, commands, STRETCH, our_times);
            time_lists(peer, lists, PEER_FRAMES, peer_times);
        }
        sum.ours += mean(our_times, STRETCH);
        sum.peer += mean(peer_times, PEER_FRAMES);
        require_same_picture(peer, theirs, ours, &lists[0]);
        for (int32_t i = 0; i < PEER_FRAMES; i++) {
            polygon_list_destroy(&lists[i]);
        }
    }
    display_destroy(&played);
    display_destroy(&listed);
    return (Times){sum.ours / stretches, sum.peer / stretches};
}

int main(int argc, char **argv) {
    static const Format FORMATS[] = {
        {320, 240, DEPTH_16}, {320, 240, DEPTH_32}, {640, 480, DEPTH_16}, {640, 480, DEPTH_32}};
    require(argc == 3, "usage: timed ROW SEED");
    const char *row = argv[1];
    uint32_t seed = number_argument(argv[2]);
    const Renderer *peer = strcmp(row, "raster-sdl") == 0 ? &RENDERER_SDL : &RENDERER_ALLEGRO;
    for (const Format *format = FORMATS; format < FORMATS + COUNT_OF(FORMATS); format++) {
        Frame ours = RENDERER_OURS.open(format->width, format->height, format->depth);
        Frame theirs = peer->open(format->width, format->height, format->depth);
        Times times = strcmp(row, "frame") == 0 ? time_frame(peer, &theirs, &ours, seed)
                                                : time_raster(peer, &theirs, &ours, seed);
        printf("%s %.0f %.0f %d×%d, %d bits\n", row, times.ours, times.peer, format->width,
               format->height, format->depth);
        RENDERER_OURS.close();
        peer->close();
    }
    return 0;
}
