#include "os/interrupt.h"

#include "base/integer.h"

#include <signal.h>

#ifdef _WIN32

/* Windows cannot hold a signal, so its handler leaves a note. */
static volatile sig_atomic_t interrupted;

static void take_interrupt(int number) {
    interrupted = 1;
    signal(number, take_interrupt);
}

void interrupt_hold(void) {
    signal(SIGINT, take_interrupt);
}

bool interrupt_pending(void) {
    return interrupted;
}

void interrupt_release(void) {
    signal(SIGINT, SIG_DFL);
    if (interrupted) {
        raise(SIGINT);
    }
}

#else

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* One that is being ignored, as under nohup, must not be held: it would then look pending. */
static void mask_signals(int how) {
    sigset_t set;
    sigemptyset(&set);
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&set, SIGNALS[i]);
        }
    }
    sigprocmask(how, &set, NULL);
}

void interrupt_hold(void) {
    mask_signals(SIG_BLOCK);
}

bool interrupt_pending(void) {
    sigset_t set;
    bool pending = false;
    sigpending(&set);
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        pending |= sigismember(&set, SIGNALS[i]) == 1;
    }
    return pending;
}

void interrupt_release(void) {
    mask_signals(SIG_UNBLOCK);
}

#endif
