#include "app/query.h"

#include "app/toolcommands.h"
#include "core/common/inputerror.h"
#include "core/common/limits.h"

#include <QJsonDocument>

#include <istream>
#include <ostream>

namespace yendor::app {
namespace {

QJsonObject dispatch(const JsonField& request)
{
    static const QList<Ask> asks = amuletAsks() + pietyAsks() + staffAsks() + gameAsks();
    QStringList names;
    for (const Ask& ask : asks) {
        names << ask.name;
    }
    const Ask& ask = asks[request["ask"].indexIn(names)];
    request.allowOnly(QStringList{"ask", "id"} + ask.fields);
    return ask.answer(request);
}

/// The next line. Of one that is too long, only enough is kept for it to be refused.
std::optional<QByteArray> readBoundedLine(std::streambuf& input)
{
    QByteArray line;
    for (int next = input.sbumpc(); next != '\n'; next = input.sbumpc()) {
        if (next == std::streambuf::traits_type::eof()) {
            return line.isEmpty() ? std::nullopt : std::optional(line);
        }
        if (line.size() <= limits::inputBytes) {
            line += static_cast<char>(next);
        }
    }
    return line;
}

/// QJsonDocument escapes only the controls below a space, and a terminal obeys those from DEL to U+009F too.
QByteArray answerLine(const QJsonObject& answer)
{
    QByteArray line = QJsonDocument(answer).toJson(QJsonDocument::Compact);
    if (line.contains('\x7F') || line.contains('\xC2')) {
        for (char16_t code = 0x7F; code <= 0x9F; ++code) {
            line.replace(QString(QChar(code)).toUtf8(), "\\u00" + QByteArray::number(code, 16));
        }
    }
    return line;
}

} // namespace

QJsonObject answerQuery(const QByteArray& line)
{
    QJsonValue id = QJsonValue::Undefined;
    QJsonObject answer;
    try {
        const JsonField request = JsonField::parse(line);
        id = request["id"].value();
        answer = dispatch(request);
    } catch (const InputError& error) {
        answer = {{"error", error.message()}};
    }
    answer.insert("id", id); // inserting Undefined adds nothing
    return answer;
}

int serveQueries(std::istream& input, std::ostream& output)
{
    bool refused = false;
    while (const auto line = readBoundedLine(*input.rdbuf())) {
        if (line->size() > limits::inputBytes || !line->trimmed().isEmpty()) {
            const QJsonObject answer = answerQuery(*line);
            refused = refused || answer.contains("error");
            output << answerLine(answer).toStdString() << '\n' << std::flush;
        }
    }
    return refused ? 1 : 0;
}

} // namespace yendor::app
