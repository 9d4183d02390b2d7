#pragma once

#include "core/amulet/deduction.h"
#include "core/common/jsonfield.h"
#include "core/common/range.h"

#include <QJsonArray>
#include <QJsonObject>

/// What each tool offers without a window.
namespace yendor::app {

/// One question of the query protocol. `answer` throws InputError for a bad request.
struct Ask {
    QString name;
    /// The fields that a request may have, besides "ask" and "id".
    QStringList fields;
    QJsonObject (*answer)(const JsonField& request) = nullptr;
};

struct CommandOption {
    QString name;
    QString valueName;
    QString description;
};

/// A subcommand for the terminal, such as `piety 4200 --gifts 1`. It is read like a request: the words after its name,
/// joined, are the field `argument`, and each option is a field. A value that spells a whole number ("-3", "+3",
/// "4,200") arrives as a number, any other as text. `run` returns what to print, or throws InputError.
struct Command {
    QString name;
    QString argument;
    QString description;
    QList<CommandOption> options;
    QString (*run)(const JsonField& request) = nullptr;
    /// The argument is a file's name, and arrives just as it was given.
    bool takesPath = false;
};

/// `[least, most]`, with null for an open end.
[[nodiscard]] QJsonArray endsOf(Range range);
/// For each appearance on a board, the chance of each type.
[[nodiscard]] QJsonObject oddsJson(const amulet::Deduction& deduction, GameVersion version);

[[nodiscard]] QList<Ask> amuletAsks();
[[nodiscard]] QList<Ask> gameAsks();
[[nodiscard]] QList<Ask> pietyAsks();
[[nodiscard]] QList<Ask> staffAsks();

[[nodiscard]] QList<Command> amuletCommands();
[[nodiscard]] QList<Command> gameCommands();
[[nodiscard]] QList<Command> pietyCommands();
[[nodiscard]] QList<Command> staffCommands();

} // namespace yendor::app
