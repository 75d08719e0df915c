// A plugin for QEMU 7 or 8. It prints how many instructions each marked frame took, and at the end,
// which functions took them.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/arm/marks.h"

// Debian does not ship QEMU's header.
typedef struct Translation Translation;
typedef struct Instruction Instruction;
typedef void OnCall(uint64_t plugin, unsigned cpu, int64_t number, uint64_t first, uint64_t second);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t plugin, OnCall *callback);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin,
                                           void (*callback)(uint64_t, Translation *));
void qemu_plugin_register_vcpu_tb_exec_cb(Translation *block, void (*callback)(unsigned, void *),
                                          int flags, void *context);
void qemu_plugin_register_atexit_cb(uint64_t plugin, void (*callback)(uint64_t, void *),
                                    void *context);
void qemu_plugin_reset(uint64_t plugin, void (*afterwards)(uint64_t));
size_t qemu_plugin_tb_n_insns(const Translation *block);
Instruction *qemu_plugin_tb_get_insn(const Translation *block, size_t place);
const char *qemu_plugin_insn_symbol(const Instruction *instruction);
int qemu_plugin_install(uint64_t plugin, const void *about, int count, char **arguments);

const int qemu_plugin_version = 1;

typedef struct Block {
    const char *function;
    uint64_t length, total;
    struct Block *next;
} Block;

static Block *blocks;
static uint64_t counting, in_frame; // the first is 0 or 1

static void on_run(unsigned cpu, void *context)
{
    (void)cpu;
    Block *block = context;
    block->total += counting * block->length;
    in_frame += block->length;
}

static void on_translate(uint64_t plugin, Translation *translation)
{
    (void)plugin;
    const char *function = qemu_plugin_insn_symbol(qemu_plugin_tb_get_insn(translation, 0));
    Block *block = malloc(sizeof *block);
    if (!block)
        abort();
    *block = (Block){function ? function : "(libraries)", qemu_plugin_tb_n_insns(translation), 0,
                     blocks};
    blocks = block;
    qemu_plugin_register_vcpu_tb_exec_cb(translation, on_run, 0, block);
}

static void on_end(uint64_t plugin, void *context)
{
    (void)plugin, (void)context;
    for (const Block *block = blocks; block; block = block->next)
        if (block->total > 0)
            printf("function %" PRIu64 " %s\n", block->total, block->function);
    fflush(stdout);
}

static OnCall on_call;

static void start_counting(uint64_t plugin)
{
    qemu_plugin_register_vcpu_syscall_cb(plugin, on_call);
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translate);
    qemu_plugin_register_atexit_cb(plugin, on_end, NULL);
}

// Until it is told to get ready, the program runs at QEMU's full speed.
static void on_call(uint64_t plugin, unsigned cpu, int64_t number, uint64_t first, uint64_t second)
{
    (void)cpu, (void)number;
    if (first != MARK)
        return;
    if (second == MARK_GET_READY)
        qemu_plugin_reset(plugin, start_counting);
    if (second == MARK_FRAME_ENDS)
        printf("frame %" PRIu64 "\n", in_frame);
    counting = second == MARK_FRAME_BEGINS;
    in_frame = 0;
}

int qemu_plugin_install(uint64_t plugin, const void *about, int count, char **arguments)
{
    (void)about, (void)count, (void)arguments;
    qemu_plugin_register_vcpu_syscall_cb(plugin, on_call);
    return 0;
}
