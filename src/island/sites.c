#include "island/sites.h"

#include "base/integer.h"

enum {
    /* The ground is cut into strips, two units wide, along each axis. */
    STRIP_SHIFT = 8,
    STRIP_COUNT = 2 * ISLAND_REACH * GRID_UNIT >> STRIP_SHIFT,
    SECTOR_LOTS = 1024,
    /* After this many misses in a row the island is nearly full, and the spacing shrinks. */
    PATIENCE = 16,
};

/* Distances, in percent of the pitch. */
enum { SPACING = 80, HEART_CLEARANCE = 108, RING_JITTER = 12 };

typedef struct {
    int32_t offset, interval;
} Ring;

static const Ring RINGS[] = {{.offset = 62, .interval = 92}, {.offset = 180, .interval = 230}};

/* What one axis knows about each of its strips. */
typedef struct {
    int32_t scale[STRIP_COUNT]; /* its share of the local spacing; both axes sum to about 256 */
    PlateSet near[STRIP_COUNT]; /* sites within the widest spacing of it */
} Axis;

static int32_t square_root(int32_t square) {
    return fix16_sqrt(square) >> 8;
}

static int32_t strip_of(int32_t coordinate) {
    return (coordinate + ISLAND_REACH * GRID_UNIT) >> STRIP_SHIFT;
}

/* The spacing follows one sine, whose period is 20 to 32 units. */
static void axis_start(Axis *axis, int32_t variation, Random *random) {
    Angle phase = (Angle)random_next(random);
    int32_t step = random_between(random, 65536 / 16, 65536 / 10);
    for (int32_t strip = 0; strip < STRIP_COUNT; strip++) {
        int32_t sine = angle_sin((Angle)(phase + strip * step));
        axis->scale[strip] = 128 + (sine * variation / 100 >> 9);
    }
}

static void axis_add(Axis *axis, int32_t site, int32_t coordinate, int32_t reach) {
    PlateSet one = plates_one(site);
    int32_t last = int_min(strip_of(coordinate + reach), STRIP_COUNT - 1);
    for (int32_t strip = int_max(strip_of(coordinate - reach), 0); strip <= last; strip++) {
        axis->near[strip] = plates_or(axis->near[strip], one);
    }
}

/* Shares the lots out among the outline's sectors by area, so that darts land evenly. */
static void deal_lots(uint8_t *lots, const Outline *outline) {
    int32_t lot_area = outline->double_area / SECTOR_LOTS;
    int32_t sector = 0;
    int32_t left = outline_sector(outline, 0) - lot_area / 2;
    for (int32_t lot = 0; lot < SECTOR_LOTS; lot++) {
        while (left < 0) {
            left += outline_sector(outline, ++sector);
        }
        lots[lot] = (uint8_t)sector;
        left -= lot_area;
    }
}

/* A random point of a random sector: 10 bits pick the lot, and 11 each give two weights. */
static GridPoint throw_dart(const Outline *outline, const uint8_t *lots, Random *random) {
    uint32_t noise = random_next(random);
    const GridPoint *edge = &outline->points[lots[noise >> 22]];
    int32_t a = (int32_t)(noise & 2047);
    int32_t b = (int32_t)(noise >> 11 & 2047);
    int32_t first = int_min(a, b);
    int32_t second = int_max(a, b) - first;
    return (GridPoint){(edge[0].x * first + edge[1].x * second) >> 11,
                       (edge[0].z * first + edge[1].z * second) >> 11};
}

/* Finds the sites near a point. The heart is left out, having a clearance of its own. */
typedef struct {
    Axis columns, rows;
    uint8_t likely[STRIP_COUNT][STRIP_COUNT]; /* a site close to each square, to try first; or 0 */
} SiteIndex;

static void index_add(SiteIndex *index, int32_t site, GridPoint point, int32_t reach) {
    axis_add(&index->columns, site, point.x, reach);
    axis_add(&index->rows, site, point.z, reach);
    int32_t column = strip_of(point.x - GRID_UNIT);
    int32_t row = strip_of(point.z - GRID_UNIT);
    index->likely[column][row] = index->likely[column][row + 1] = (uint8_t)site;
    index->likely[column + 1][row] = index->likely[column + 1][row + 1] = (uint8_t)site;
}

static bool is_within(GridPoint a, GridPoint b, int32_t distance) {
    return grid_square(grid_sub(a, b)) < distance * distance;
}

static bool is_clear(const Sites *sites, const SiteIndex *index, GridPoint dart, int32_t spacing) {
    int32_t column = strip_of(dart.x);
    int32_t row = strip_of(dart.z);
    int32_t local = spacing * (index->columns.scale[column] + index->rows.scale[row]) >> 8;
    int32_t likely = index->likely[column][row];
    if (is_within(dart, sites->points[likely], local) && likely != PLATE_HEART) {
        return false;
    }
    PlateSet near = plates_and(index->columns.near[column], index->rows.near[row]);
    while (plates_any(near)) {
        if (is_within(dart, sites->points[plates_take(&near)], local)) {
            return false;
        }
    }
    return true;
}

void sites_scatter(Sites *sites, const Outline *outline, int32_t plate_count, int32_t variation,
                   Random *random) {
    uint8_t lots[SECTOR_LOTS];
    deal_lots(lots, outline);
    SiteIndex index = {0};
    axis_start(&index.columns, variation, random);
    axis_start(&index.rows, variation, random);

    sites->pitch = square_root(outline->double_area / (2 * plate_count));
    sites->points[PLATE_HEART] = (GridPoint){0, 0};
    int32_t heart_clearance = sites->pitch * HEART_CLEARANCE / 100;
    int32_t spacing = sites->pitch * SPACING / 100;
    int32_t reach = spacing * (100 + variation) / 100 + 1;
    int32_t misses = 0;
    for (int32_t count = 1; count < plate_count;) {
        GridPoint dart = throw_dart(outline, lots, random);
        if (is_clear(sites, &index, dart, spacing) &&
            !is_within(dart, sites->points[PLATE_HEART], heart_clearance)) {
            index_add(&index, count, dart, reach);
            sites->points[count++] = dart;
            misses = 0;
        } else if (++misses == PATIENCE) {
            spacing = spacing * 31 / 32;
            misses = 0;
        }
    }
    sites->plate_count = sites->count = plate_count;
}

/* Walks round the outline at the ring's offset, and adds a border site after each interval. */
static bool add_ring(Sites *sites, const Outline *outline, const int32_t *normals, Ring ring,
                     Random *random) {
    int32_t offset = sites->pitch * ring.offset / 100;
    int32_t interval = sites->pitch * ring.interval / 100;
    int32_t jitter = sites->pitch * RING_JITTER / 100;
    GridPoint previous = {0, 0};
    for (int32_t i = 0; i < OUTLINE_POINTS; i++) {
        GridPoint border = grid_add(outline->points[i], outline_ray(outline, normals[i], offset));
        if (i > 0 && is_within(border, previous, interval)) {
            continue;
        }
        previous = border;
        border.x += random_between(random, -jitter, jitter);
        border.z += random_between(random, -jitter, jitter);
        /* In a narrow bay the offset reaches the far shore. */
        if (outline_contains(outline, border)) {
            continue;
        }
        if (sites->count == sites->plate_count + BORDER_SITE_MAX) {
            return false;
        }
        sites->points[sites->count++] = border;
    }
    return true;
}

bool sites_add_border(Sites *sites, const Outline *outline, Random *random) {
    int32_t normals[OUTLINE_POINTS]; /* in outline steps */
    for (int32_t i = 0; i < OUTLINE_POINTS; i++) {
        GridPoint along = grid_sub(outline->points[i + 1], outline->points[i]);
        normals[i] = (angle_of(along.z, -along.x) + OUTLINE_STEP / 2) / OUTLINE_STEP;
    }
    return add_ring(sites, outline, normals, RINGS[0], random) &&
           add_ring(sites, outline, normals, RINGS[1], random);
}
