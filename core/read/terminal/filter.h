#pragma once

#include <QByteArrayView>

#include <string>

namespace yendor::read {

/// Stands before libvterm, which can hang, crash or misdraw on what real terminals take. It lets through only whole
/// UTF-8 characters and the whole, bounded sequences that draw; so the result does not depend on how the input is cut.
class Filter
{
public:
    /// Adds to `out`, which is no QByteArray because that is slow to take a byte at a time.
    void feed(QByteArrayView bytes, std::string& out);

private:
    enum class State { Text, Escape, Sequence, TitleStart, Title, Palette };

    /// Takes a run of plain text, a character or a sequence, if the bytes start with the whole of one. Returns its
    /// length.
    std::size_t takeWhole(std::string_view bytes, std::string& out);
    void take(uchar byte, std::string& out);
    void takeHighByte(uchar byte, std::string& out);
    /// Returns false if the bytes are no character of UTF-8.
    bool passCharacter(std::string_view bytes, std::string& out);
    void takeEscape(uchar byte, std::string& out);
    void takeTitle(uchar byte);
    void passSequence(std::string_view parameters, char command, std::string& out);
    void switchToCp437(std::string& out);
    void print(std::string_view character, std::string& out);

    State m_state = State::Text;
    /// The sequence, title or UTF-8 character so far.
    std::string m_partial;
    /// In UTF-8, for a sequence that repeats it.
    std::string m_lastCharacter;
    bool m_cp437 = false;
};

} // namespace yendor::read
