#include "app/play/timeoption.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <optional>

namespace yendor::app {
namespace {

/// Latin-1 keeps every byte as it is.
QString startOfFile(const QString& path)
{
    constexpr qint64 mostBytes = 1 << 20;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.read(mostBytes))
                                                                      : QString();
}

/// The file that Debian's wrapper would name, unless it is the one that the game reads anyway. Nothing if the program
/// is no such wrapper.
std::optional<QString> wrappersChoice(const QString& program, const QString& home)
{
    static const QRegularExpression styleLine(R"(^HACKSTYLE=(\w+))", QRegularExpression::MultilineOption);
    const QString style = styleLine.match(startOfFile(program)).captured(1);
    if (style.isEmpty()) {
        return std::nullopt;
    }
    const QString usual = home + "/.nethackrc";
    for (const QString& file : {usual, usual + u'.' + style, usual + ".tty", "/etc/nethack/nethackrc." + style}) {
        if (QFileInfo::exists(file)) {
            return file == usual ? QString() : file;
        }
    }
    return QString();
}

} // namespace

TimeOption::TimeOption(const QString& program, const QProcessEnvironment& environment)
{
    if (!QFileInfo(program).fileName().startsWith("nethack", Qt::CaseInsensitive)) {
        return;
    }
    QString theirs = environment.value("NETHACKOPTIONS");
    if (theirs.isEmpty()) {
        theirs = wrappersChoice(program, environment.value("HOME")).value_or(environment.value("HACKOPTIONS"));
    }
    if (theirs.startsWith(u'/') || theirs.startsWith(u'@')) {
        copyWithTime(theirs.startsWith(u'@') ? theirs.mid(1) : theirs);
    } else {
        m_options = theirs.isEmpty() ? "time" : "time," + theirs; // the game reads a list from right to left
    }
}

void TimeOption::copyWithTime(const QString& path)
{
    // The game complains of an option that a file gives twice, so one that is there is rewritten.
    static const QRegularExpression given(R"(^(?!\h*#)(?:\h*OPTI\w*\h*[=:](?:.*,)?|.*,\h*\\\R(?:.*,)?)\h*\K)"
                                          R"((?:!|no-?)?time(?:[:=]\w+)?(?=\h*(?:,|\r?$)))",
                                          QRegularExpression::MultilineOption
                                              | QRegularExpression::CaseInsensitiveOption);
    const QString theirs = startOfFile(path);
    const QString ours = theirs.contains(given) ? QString(theirs).replace(given, "time") : "OPTIONS=time\n" + theirs;
    if (ours != theirs && QFileInfo(path).isReadable() && m_copy.open() && m_copy.write(ours.toLatin1()) == ours.size()
        && m_copy.flush()) {
        m_options = m_copy.fileName();
    }
}

} // namespace yendor::app
