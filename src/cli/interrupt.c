#include "cli/interrupt.h"

#include "base/integer.h"

#include <signal.h>

#ifdef _WIN32

/* Windows cannot hold a signal. Its handler runs once, and so is itself the sign that one came. */
static void take_interrupt(int number) {
    (void)number;
}

void interrupt_hold(void) {
    signal(SIGINT, take_interrupt);
}

bool interrupt_pending(void) {
    if (signal(SIGINT, take_interrupt) == take_interrupt) {
        return false;
    }
    signal(SIGINT, SIG_DFL);
    return true;
}

void interrupt_release(void) {
    if (signal(SIGINT, SIG_DFL) != take_interrupt) {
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
