#include "ui/now/launch.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace yendor::ui::launch {

QString findProgram(const QString& name, const QProcessEnvironment& environment)
{
    const QStringList folders = environment.value("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return QStandardPaths::findExecutable(name, folders + QStringList{"/usr/games", "/usr/local/games"});
}

QStringList installedGames(const QProcessEnvironment& environment)
{
    QStringList games;
    QStringList files;
    // Debian's "nethack" may be the graphical one, so it comes after the name that cannot be.
    for (const char* name : {"nethack-console", "nethack", "fiqhack"}) {
        const QString game = findProgram(name, environment);
        if (const QString file = QFileInfo(game).canonicalFilePath(); !game.isEmpty() && !files.contains(file)) {
            games << game;
            files << file;
        }
    }
    return games;
}

QStringList typedCommand(const QString& text)
{
    QStringList words = QProcess::splitCommand(text);
    for (QString& word : words) {
        if (word.startsWith("~/")) {
            word.replace(0, 1, QDir::homePath());
        }
    }
    return words;
}

QStringList sshCommand(const QString& address)
{
    QStringList words = typedCommand(address);
    if (words.value(0) == u"ssh") {
        words.removeFirst();
    }
    return words.isEmpty() ? words : (words.size() == 1 ? QStringList{"ssh", "--"} : QStringList{"ssh"}) + words;
}

QStringList terminalCommand(const QProcessEnvironment& environment)
{
    // Each takes the rest of its arguments as the command. The system's choice comes first.
    static const QList<QStringList> terminals{
        {"xdg-terminal-exec"},
        {"x-terminal-emulator", "-e"},
        {"gnome-terminal", "--"},
        {"ptyxis", "--"},
        {"konsole", "-e"},
        {"xfce4-terminal", "-x"},
        {"mate-terminal", "-x"},
        {"kitty"},
        {"alacritty", "-e"},
        {"wezterm", "start", "--"},
        {"foot"},
        {"xterm", "-e"},
    };
    QList<QStringList> candidates = terminals;
    if (const QStringList chosen = typedCommand(environment.value("TERMINAL")); !chosen.isEmpty()) {
        const auto known = std::ranges::find_if(terminals, [&](const QStringList& terminal) {
            return terminal.first() == QFileInfo(chosen.first()).fileName();
        });
        candidates.prepend(chosen + (known == terminals.end() ? QStringList{"-e"} : known->mid(1)));
    }
    for (const QStringList& candidate : std::as_const(candidates)) {
        if (const QString program = findProgram(candidate.first(), environment); !program.isEmpty()) {
            return QStringList{program} + candidate.mid(1);
        }
    }
    return {};
}

QString shellLine(QStringList command)
{
    static const QRegularExpression harmless(R"(\A[\w@%+=:,./-]+\z)");
    for (QString& word : command) {
        if (!word.contains(harmless)) {
            word = u'\'' + word.replace(u'\'', R"('\'')") + u'\'';
        }
    }
    return command.join(u' ');
}

} // namespace yendor::ui::launch
