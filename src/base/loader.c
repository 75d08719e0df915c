#include "base/loader.h"

TextFile loader_file(Loader *loader, const char *name)
{
    const TextFile *file = asset_find(name);
    if (file)
        return *file;
    problems_add(loader->problems, name, 0, "no such file is built in");
    return (TextFile){name, ""};
}
