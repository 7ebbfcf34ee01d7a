/* Where the engine's own files and the user's are kept. Results are the caller's to free. */
#ifndef CRESSET_PACK_FOLDERS_H
#define CRESSET_PACK_FOLDERS_H

typedef enum PackUserFolder {
    PACK_USER_DATA,   /* $XDG_DATA_HOME/cresset: packs, saves, scores, documents */
    PACK_USER_CONFIG, /* $XDG_CONFIG_HOME/cresset: settings, key bindings */
} PackUserFolder;

/* The path of `name` ("saves", "settings.json", or "" for the folder itself) among the user's files, or NULL
 * if the user has no home folder. Nothing is created: see pack_make_folders. */
char *pack_user_path(PackUserFolder folder, const char *name);

/* The absolute path of `name` ("packs", "fonts/DejaVuSansMono.ttf") among the files that come with the
 * engine. They are found from the running program, so an installed tree may be moved, and a build tree reads
 * them from the checkout. Never NULL; if the file is missing, this is where it should have been. */
char *pack_data_path(const char *name);

/* The absolute path of `name` in the folder of the running program. */
char *pack_program_path(const char *name);

#endif
