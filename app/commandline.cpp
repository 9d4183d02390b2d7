#include "app/commandline.h"

#include "app/play/play.h"
#include "app/play/statuscommand.h"
#include "app/query.h"
#include "app/toolcommands.h"
#include "core/common/files.h"
#include "core/common/inputerror.h"
#include "core/common/names.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

#include <ostream>

namespace yendor::app {
namespace {

class CommandText
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

const QList<Command>& allCommands()
{
    static const QList<Command> commands = amuletCommands() + pietyCommands() + staffCommands() + gameCommands();
    return commands;
}

QStringList commandNames()
{
    QStringList names{"play", "follow", "status", "query", "help"};
    std::ranges::transform(allCommands(), std::back_inserter(names), &Command::name);
    return names;
}

bool asksForHelp(const QString& argument)
{
    return argument == u"--help" || argument == u"-h" || argument == u"-?";
}

/// A term, and its description wrapped to the right of it.
QString helpEntry(const QString& term, const QString& description)
{
    constexpr qsizetype indent = 24;
    constexpr qsizetype lineWidth = 79;
    QStringList lines{"  " + term};
    if (lines.last().size() >= indent) {
        lines << QString();
    }
    for (const QString& word : description.split(u' ')) {
        if (lines.last().size() + word.size() >= lineWidth) {
            lines << QString();
        }
        lines.last() = lines.last().leftJustified(indent) + u' ' + word;
    }
    return lines.join(u'\n') + u'\n';
}

QString commandHelp(const Command& command)
{
    QString help = helpEntry(command.name + u' ' + command.argument.toUpper(), command.description);
    for (const CommandOption& option : command.options) {
        help += helpEntry("  --" + option.name + u' ' + option.valueName.toUpper(), option.description);
    }
    return help;
}

QString playHelp()
{
    return helpEntry("play -- COMMAND...",
                     CommandText::tr("Play a game in this terminal, as in \"play -- nethack\", with the window "
                                     "following it. Only the output is recorded; the newest %1 MB are kept.")
                         .arg(keptRecordingMegabytes))
           + helpEntry("  --record FILE", CommandText::tr("Add the recording to this ttyrec."))
           + helpEntry("  --no-window", CommandText::tr("Only record."));
}

QString statusHelp()
{
    return helpEntry("status [FILE]", CommandText::tr("Print the alert, or else whether you can pray, as one line. It "
                                                      "reads the newest recording by default, and needs no display."))
           + helpEntry("  --watch", CommandText::tr("Print it again whenever it changes."));
}

QString noSuchPath(const QString& path)
{
    return CommandText::tr("There is no file or folder called \"%1\".").arg(path);
}

QString programHelp()
{
    QString help =
        CommandText::tr("Usage: yendor-almanac [FILE]\n"
                        "       yendor-almanac COMMAND [ARGUMENT] [OPTIONS]\n\n"
                        "Amulets, prayer and the wizard staff, for NetHack players. With no command it\n"
                        "opens the window, on FILE if one is given: a saved game or a recording.\n\n"
                        "Following a game:\n")
        + playHelp()
        + helpEntry("follow PATH", CommandText::tr("Have the window follow a growing recording, or those in a folder."))
        + statusHelp() + CommandText::tr("\nCommands, which need no display:\n");
    for (const Command& command : allCommands()) {
        help += commandHelp(command);
    }
    return help + helpEntry("query", CommandText::tr("Answer JSON requests from standard input, one a line."))
           + CommandText::tr("\nOptions:\n") + helpEntry("-h, --help", CommandText::tr("Show this help."))
           + helpEntry("-v, --version", CommandText::tr("Show the program's version."));
}

QJsonValue typedValue(const QString& text)
{
    static const QRegularExpression number(R"(\A[+-]?([0-9]{1,15}|[0-9]{1,3}(,[0-9]{3}){1,4})\z)");
    return number.match(text).hasMatch() ? QJsonValue(QString(text).remove(u',').toLongLong()) : QJsonValue(text);
}

QJsonObject commandRequest(const Command& command, QStringList arguments)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const CommandOption& option : command.options) {
        parser.addOption({option.name, option.description, option.valueName});
    }
    // A leading space keeps the -3 of `staff -3` from being taken for an option.
    static const QRegularExpression negativeNumber("^-(?=[0-9])");
    arguments.replaceInStrings(negativeNumber, " -");
    if (!parser.parse(arguments)) {
        throw InputError(parser.errorText() + CommandText::tr(" Usage:\n") + commandHelp(command).chopped(1));
    }
    QJsonObject request;
    if (const QString words = parser.positionalArguments().join(u' ').simplified(); !words.isEmpty()) {
        request[command.argument] = command.takesPath ? parser.positionalArguments().join(u' ') : typedValue(words);
    }
    for (const CommandOption& option : command.options) {
        if (parser.isSet(option.name)) {
            request[option.name] =
                option.valueName.isEmpty() ? QJsonValue(true) : typedValue(parser.value(option.name).trimmed());
        }
    }
    return request;
}

Status printAnswer(std::ostream& out, const QString& text)
{
    out << printable(text).toStdString() << (text.endsWith(u'\n') ? "" : "\n") << std::flush;
    return out ? Success : Refused;
}

Status complain(std::ostream& err, const QString& message, Status status)
{
    printAnswer(err, "yendor-almanac: " + message);
    return status;
}

Status runCommand(const Command& command, const QStringList& arguments, const Terminal& terminal)
{
    if (std::ranges::any_of(arguments, asksForHelp)) {
        return printAnswer(terminal.out, CommandText::tr("Usage:\n") + commandHelp(command));
    }
    Status failure = BadUsage;
    try {
        const QJsonObject request = commandRequest(command, arguments);
        const QString path = command.takesPath ? request[command.argument].toString() : QString();
        if (!path.isEmpty() && !QFileInfo::exists(path)) {
            throw InputError(noSuchPath(path));
        }
        failure = Refused;
        return printAnswer(terminal.out, command.run(JsonField(request)));
    } catch (const InputError& error) {
        return complain(terminal.err, error.message(), failure);
    }
}

Status runPlay(const QStringList& arguments, const Terminal& terminal)
{
    if (asksForHelp(arguments.value(1))) {
        return printAnswer(terminal.out, CommandText::tr("Usage:\n") + playHelp());
    }
    QByteArrayList words;
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        words << terminal.argumentBytes.value(index, arguments[index].toUtf8());
    }
    try {
        play(words, terminal.err);
    } catch (const InputError& error) {
        return complain(terminal.err, error.message(), BadUsage);
    }
}

Status runStatus(const QStringList& arguments, const Terminal& terminal)
{
    if (std::ranges::any_of(arguments, asksForHelp)) {
        return printAnswer(terminal.out, CommandText::tr("Usage:\n") + statusHelp());
    }
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption("watch"));
    if (!parser.parse(arguments)) {
        return complain(terminal.err, parser.errorText(), BadUsage);
    }
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) {
        return complain(terminal.err, CommandText::tr("status takes one recording, or a folder of them."), BadUsage);
    }
    if (!files.isEmpty() && !QFileInfo::exists(files.first())) {
        return complain(terminal.err, noSuchPath(files.first()), BadUsage);
    }
    try {
        (parser.isSet("watch") ? watchStatus : printStatus)(files.value(0, recordingsFolder()), terminal.out);
        return terminal.out ? Success : Refused;
    } catch (const InputError& error) {
        return complain(terminal.err, error.message(), Refused);
    }
}

} // namespace

QString pathToFollow(const QStringList& arguments)
{
    return arguments.size() == 2 && arguments.first() == u"follow" && QFileInfo::exists(arguments.last())
               ? arguments.last()
               : QString();
}

bool wantsWindow(const QStringList& arguments)
{
    static const QStringList qtOptions{"-platform", "-platformtheme", "-style",    "-stylesheet",     "-reverse",
                                       "-session",  "-display",       "-geometry", "-qwindowgeometry"};
    const QString first = arguments.value(0);
    if (arguments.isEmpty() || !pathToFollow(arguments).isEmpty() || qtOptions.contains(first.section(u'=', 0, 0))) {
        return true;
    }
    return !commandNames().contains(first) && !first.startsWith(u'-') && fileExists(first) && arguments.size() == 1;
}

Status runInTerminal(const QStringList& arguments, const Terminal& terminal)
{
    const QString first = arguments.value(0);
    if (const auto command = std::ranges::find(allCommands(), first, &Command::name); command != allCommands().end()) {
        return runCommand(*command, arguments, terminal);
    }
    if (first == u"play") {
        return runPlay(arguments, terminal);
    }
    if (first == u"status") {
        return runStatus(arguments, terminal);
    }
    if (first == u"help" || std::ranges::any_of(arguments, asksForHelp)) {
        return printAnswer(terminal.out, programHelp());
    }
    if (first == u"--version" || first == u"-v") {
        return printAnswer(terminal.out, "yendor-almanac " + QCoreApplication::applicationVersion());
    }
    if (arguments == QStringList("query")) {
        return static_cast<Status>(serveQueries(terminal.in, terminal.out));
    }

    QString problem;
    if (first == u"query") {
        problem = CommandText::tr("query takes no arguments; it reads standard input.");
    } else if (first == u"follow") {
        problem = arguments.size() == 2 ? noSuchPath(arguments.last())
                                        : CommandText::tr("follow takes one recording, or a folder of them.");
    } else if (first.startsWith(u'-')) {
        problem = CommandText::tr("Unknown option %1.").arg(inQuotes(first));
    } else if (fileExists(first)) {
        problem = CommandText::tr("Only one game can be opened at a time.");
    } else {
        const auto nearest = nearestName(first, commandNames());
        problem = CommandText::tr("There is no command or file called \"%1\".").arg(first)
                  + (nearest ? CommandText::tr(" Did you mean %1?").arg(inQuotes(*nearest)) : QString());
    }
    return complain(terminal.err, problem + CommandText::tr(" See yendor-almanac --help."), BadUsage);
}

} // namespace yendor::app
