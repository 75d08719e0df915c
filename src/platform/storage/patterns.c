#include "platform/storage/patterns.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"

// Not glob(), which minds letter case: FAT does not, and so nor do its users.
// NOLINTNEXTLINE(misc-no-recursion): once for each part of the pattern
static bool visit_under(const char *folder, const char *pattern, PathVisitor visit, void *context)
{
    pattern += strspn(pattern, "/\\");
    if (!*pattern)
        return visit(context, folder);
    int length = (int)strcspn(pattern, "/\\");
    const char *part = FORMAT("%.*s", length, pattern);
    char path[PATH_MAX];
    if (access(path_join(path, folder, part), F_OK) == 0)
        return visit_under(path, pattern + length, visit, context);

    Names names = folder_list(*folder ? folder : "/");
    bool going = true;
    for (int i = 0; i < names.count && going; i++)
        if (fnmatch(part, names.items[i], FNM_CASEFOLD) == 0)
            going = visit_under(path_join(path, folder, names.items[i]), pattern + length, visit,
                                context);
    names_free(&names);
    return going;
}

bool pattern_visit(const char *folder, const char *pattern, PathVisitor visit, void *context)
{
    const char *home = getenv("HOME");
    if (text_starts_with(pattern, "~/") && home)
        return visit_under(home, pattern + 1, visit, context);
    return visit_under(*pattern == '/' ? "" : folder, pattern, visit, context);
}
