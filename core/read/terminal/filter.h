#pragma once

#include <QByteArrayView>

#include <string>

namespace yendor::read {

/// Stands before libvterm, which can hang, crash or misdraw on what real terminals take. It lets through only whole
/// UTF-8 characters and the whole, bounded sequences that draw; so the result does not depend on how the input is cut.
class Filter
{
public:
    /// Adds to `out`, which is no QByteArray because that is slow to take a few bytes at a time.
    void feed(QByteArrayView bytes, std::string& out);

private:
    /// Each takes what the bytes start with, and returns its length; 0 if its end is still to come.
    std::size_t take(std::string_view bytes, std::string& out);
    std::size_t takeCharacter(std::string_view bytes, std::string& out);
    std::size_t takeEscape(std::string_view bytes, std::string& out);
    std::size_t takeSequence(std::string_view bytes, std::string& out) const;

    std::string m_waiting;
    /// In UTF-8, for a sequence that repeats it.
    std::string m_lastCharacter;
    /// For good once the bytes are no UTF-8, because a wall and a corner together can pass for that.
    bool m_cp437 = false;
};

} // namespace yendor::read
