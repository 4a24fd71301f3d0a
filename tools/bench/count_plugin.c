/* A qemu plugin that counts a program's instructions between its marks (marks.h). It prints
 *     ACCOUNT INSTRUCTIONS                 at each mark
 *     profile ACCOUNT INSTRUCTIONS NAME    at the end, for each block of code of function NAME
 * The account "worst" is the dearest single picture of play. */
#include "marks.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* Debian does not package qemu-plugin.h, so the few calls used are declared here. */
typedef struct qemu_plugin_tb QemuBlock;
typedef struct qemu_plugin_insn QemuInstruction;
typedef void SyscallHook(uint64_t id, unsigned cpu, int64_t number, uint64_t, uint64_t, uint64_t,
                         uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*hook)(uint64_t, QemuBlock *));
void qemu_plugin_register_vcpu_tb_exec_cb(QemuBlock *block, void (*hook)(unsigned, void *),
                                          int flags, void *user);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, SyscallHook *hook);
void qemu_plugin_register_atexit_cb(uint64_t id, void (*hook)(uint64_t, void *), void *user);
size_t qemu_plugin_tb_n_insns(const QemuBlock *block);
QemuInstruction *qemu_plugin_tb_get_insn(const QemuBlock *block, size_t index);
const char *qemu_plugin_insn_symbol(const QemuInstruction *instruction);
int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

#define UNUSED __attribute__((unused))

#ifndef QEMU_MAJOR
#define QEMU_MAJOR 7
#endif
int qemu_plugin_version = QEMU_MAJOR < 9 ? 1 : 2;

static const char *const ACCOUNTS[MARK_COUNT] = {NULL,        "rules",  "play",
                                                 "interlude", "redraw", "sound"};

typedef struct Block {
    uint64_t length, unbooked;
    struct Block *next_unbooked, *next;
    const char *function;
    uint64_t booked[MARK_COUNT];
    uint64_t in_worst, worst_when; /* in_worst holds while worst_when equals `worst` */
} Block;

static Block *blocks, *unbooked;
static uint64_t worst;

static void on_run(UNUSED unsigned cpu, void *user) {
    Block *block = user;
    if (block->unbooked == 0) {
        block->next_unbooked = unbooked;
        unbooked = block;
    }
    block->unbooked += block->length;
}

static void on_translate(UNUSED uint64_t id, QemuBlock *code) {
    Block *block = calloc(1, sizeof *block);
    if (!block) {
        abort();
    }
    block->length = qemu_plugin_tb_n_insns(code);
    block->function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(code, 0));
    block->next = blocks;
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(code, on_run, 0, block);
}

static void book(Mark account) {
    uint64_t total = 0;
    for (const Block *block = unbooked; block; block = block->next_unbooked) {
        total += block->unbooked;
    }
    int is_worst = account == MARK_PLAY && total > worst;
    worst = is_worst ? total : worst;
    for (; unbooked; unbooked = unbooked->next_unbooked) {
        if (is_worst) {
            unbooked->in_worst = unbooked->unbooked;
            unbooked->worst_when = worst;
        }
        unbooked->booked[account] += unbooked->unbooked;
        unbooked->unbooked = 0;
    }
    if (account != MARK_IGNORED) {
        printf("%s %" PRIu64 "\n", ACCOUNTS[account], total);
    }
}

static void on_syscall(UNUSED uint64_t id, UNUSED unsigned cpu, UNUSED int64_t number,
                       uint64_t first, UNUSED uint64_t b, UNUSED uint64_t c, UNUSED uint64_t d,
                       UNUSED uint64_t e, UNUSED uint64_t f, UNUSED uint64_t g, UNUSED uint64_t h) {
    if (first - MARK_DESCRIPTOR < MARK_COUNT) {
        book((Mark)(first - MARK_DESCRIPTOR));
    }
}

static void print_profile(const char *account, uint64_t count, const Block *block) {
    if (count > 0) {
        printf("profile %s %" PRIu64 " %s\n", account, count,
               block->function ? block->function : "unnamed");
    }
}

static void on_end(UNUSED uint64_t id, UNUSED void *user) {
    for (const Block *block = blocks; block; block = block->next) {
        for (int account = MARK_RULES; account < MARK_COUNT; account++) {
            print_profile(ACCOUNTS[account], block->booked[account], block);
        }
        print_profile("worst", block->worst_when == worst ? block->in_worst : 0, block);
    }
    fflush(stdout);
}

int qemu_plugin_install(uint64_t id, UNUSED const void *info, UNUSED int argc, UNUSED char **argv) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
    qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    qemu_plugin_register_atexit_cb(id, on_end, NULL);
    return 0;
}
