#pragma once

#include <QJsonObject>

#include <iosfwd>

/// The query protocol: one JSON object a line in, one a line out. See docs/scripting.md.
namespace yendor::app {

/// The answer to one line. A bad request gets an object with an "error".
[[nodiscard]] QJsonObject answerQuery(const QByteArray& line);

/// Answers every line until the input ends, flushing after each. Returns 1 if any was refused, otherwise 0.
int serveQueries(std::istream& input, std::ostream& output);

} // namespace yendor::app
